set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
# zstd asks for a C++ compiler, and never uses it.
set(CMAKE_CXX_COMPILER ${CMAKE_C_COMPILER})
set(CMAKE_CXX_COMPILER_FORCED ON)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
