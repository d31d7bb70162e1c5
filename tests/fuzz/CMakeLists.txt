# With -DTEAHOUSE_FUZZ=ON and clang these are libFuzzer programs, and a short seeded run of each is
# a test. Otherwise they are only compiled, so that they do not rot.

# Each NAME_fuzzer.cpp is a fuzzer, but record_fuzzer.cpp is one for each of these formats.
set(formats tea tea2 psq sgf pgn playok dbl list rif lib sav pos rec)
set(runs 600)

function(teahouse_fuzzer name source)
    if(TEAHOUSE_FUZZ)
        add_executable(fuzz_${name} ${source})
        target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        # It would add to a folder of seeds, so they are named one by one.
        file(GLOB_RECURSE seeds ${PROJECT_SOURCE_DIR}/tests/fixtures/*)
        list(JOIN seeds , seeds)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=4096
                 -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict -seed_inputs=${seeds})
    else()
        add_library(fuzz_${name} OBJECT ${source})
    endif()
    target_compile_definitions(fuzz_${name} PRIVATE FUZZED_FORMAT="${name}")
    target_link_libraries(fuzz_${name} PRIVATE teahouse_storage teahouse_pbrain teahouse_server)
endfunction()

if(TEAHOUSE_FUZZ)
    # Only the readers report their coverage: it would slow the searches down, and tell nothing.
    foreach(library base rules ini storage pbrain net server)
        target_compile_options(teahouse_${library} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
else()
    set(formats tea)
endif()

foreach(format IN LISTS formats)
    teahouse_fuzzer(${format} record_fuzzer.cpp)
endforeach()
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)
list(REMOVE_ITEM sources record_fuzzer.cpp)
foreach(source IN LISTS sources)
    string(REPLACE _fuzzer.cpp "" name ${source})
    teahouse_fuzzer(${name} ${source})
endforeach()
