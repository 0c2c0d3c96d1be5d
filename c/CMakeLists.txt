# The target spacepart::spacepart, for add_subdirectory or, once installed, for find_package and pkg-config.
cmake_minimum_required(VERSION 3.16)

file(STRINGS spacepart.h version REGEX "^#define SP_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(spacepart VERSION ${version} LANGUAGES C DESCRIPTION "Exact 2D spatial indexes")

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(spacepart ${sources})
add_library(spacepart::spacepart ALIAS spacepart)
set_target_properties(spacepart PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(spacepart PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A fused multiply-add rounds differently, and the answers must be the same on every machine.
target_compile_options(spacepart PRIVATE -ffp-contract=off)
target_link_libraries(spacepart PRIVATE m)

install(TARGETS spacepart EXPORT spacepart)
install(FILES spacepart.h TYPE INCLUDE)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spacepart)
install(EXPORT spacepart NAMESPACE spacepart:: FILE spacepartConfig.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(spacepartConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/spacepartConfigVersion.cmake DESTINATION ${cmake_folder})

# Its paths start from the file's own folder, so they hold under any `cmake --install --prefix`.
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(WRITE ${PROJECT_BINARY_DIR}/spacepart.pc "Name: spacepart
Description: ${PROJECT_DESCRIPTION}
Version: ${PROJECT_VERSION}
Cflags: -I\${pcfiledir}/${to_include}
Libs: -L\${pcfiledir}/.. -lspacepart -lm
")
install(FILES ${PROJECT_BINARY_DIR}/spacepart.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
