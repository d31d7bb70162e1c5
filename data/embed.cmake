# Writes OUTPUT, a C++ source that holds the bytes of FILES.
set(entries "")
foreach(name IN LISTS FILES)
    file(READ ${name} hex HEX)
    file(SIZE ${name} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"data/embedded.h\"
const std::vector<teahouse::data::File>& teahouse::data::all_files() {
    static const std::vector<File> files{
${entries}    };
    return files;
}
")
