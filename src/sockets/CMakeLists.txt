teahouse_library(sockets USES teahouse_net)

# Only headers of Boost are used. A cross build has them among TEAHOUSE_HOST_HEADERS.
if(NOT TEAHOUSE_HOST_HEADERS)
    find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)
    target_include_directories(teahouse_sockets SYSTEM PRIVATE ${BEAST_INCLUDE_DIR})
endif()
target_compile_definitions(teahouse_sockets PRIVATE BOOST_BEAST_USE_STD_STRING_VIEW BOOST_ASIO_NO_DEPRECATED
                           BOOST_ASIO_DISABLE_CO_AWAIT BOOST_ASIO_DISABLE_BOOST_DATE_TIME)
if(WIN32)
    target_link_libraries(teahouse_sockets PRIVATE ws2_32 mswsock iphlpapi winhttp)
else()
    find_package(OpenSSL REQUIRED)
    target_link_libraries(teahouse_sockets PRIVATE OpenSSL::SSL)
endif()
# Its time goes in the system's calls, and Beast is slow to optimise.
target_compile_options(teahouse_sockets PRIVATE -O1)
# Apart, so that a program that only listens needs no TLS library.
set_source_files_properties(listener.cpp dialer_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
