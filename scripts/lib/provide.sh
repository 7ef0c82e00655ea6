# Finding the tools that the scripts need, and installing those that are missing. To be sourced.
# System packages come from apt; the rest come from pip, into a cache folder that can be deleted at any time.
# shellcheck shell=bash

cache=${MCLOWER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mclower}
missing_packages=()

fail() {
    echo "${0##*/}: error: $*" >&2
    exit 1
}

# Prints the comment that opens the running script.
print_help() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

refuse_option() {
    echo "${0##*/}: error: unknown option '$1'; --help lists them" >&2
    exit 2
}

has_command() {
    command -v "$1" >/dev/null
}

has_header() {
    "${CC:-cc}" -E -include "$1" -x c /dev/null >/dev/null 2>&1
}

has_library() {
    PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep "$1\.so" >/dev/null
}

# want PACKAGE TEST... notes the package for install_wanted, unless the test passes.
want() {
    "${@:2}" >/dev/null 2>&1 || missing_packages+=("$1")
}

install_wanted() {
    ((${#missing_packages[@]})) || return 0
    has_command apt-get || fail "install what Debian calls ${missing_packages[*]}, and run this again"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        has_command sudo || fail "run 'apt-get install ${missing_packages[*]}' as root, and run this again"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing_packages[*]}"
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${missing_packages[@]}" >/dev/null || return
    missing_packages=()
}

want_build_tools() {
    want gcc has_command "${CC:-cc}"
    want libc6-dev has_header stdio.h
    want make has_command make
    want cmake has_command cmake
    want uthash-dev has_header uthash.h
    want libmsgpack-dev has_header msgpack.h
    want libxxhash-dev has_header xxhash.h
    want libzstd-dev has_header zstd.h
    want zlib1g-dev has_header zlib.h
    want libcjson-dev has_header cjson/cJSON.h
    want spirv-headers has_header spirv/unified1/spirv.h
}

want_test_tools() {
    want_build_tools
    want libcmocka-dev has_header cmocka.h
    want libyaml-dev has_header yaml.h
    want g++ has_command "${CXX:-c++}"
    want pkg-config has_command pkg-config
    want python3 python3 -c 'import ctypes'
    want git has_command git
    want file has_command file
    if has_command dpkg; then
        want dpkg-dev has_command dpkg-shlibdeps
    fi
}

# The tests that hold our output against other people's readers are skipped without them, and not every release of
# Debian or Ubuntu has them. So each is installed on its own, and a failure is only noted.
provide_test_oracles() {
    local package
    want llvm-22 has_command llc-22
    want lld-22 has_command ld.lld-22
    want spirv-tools has_command spirv-val
    want libamd-comgr2 has_library libamd_comgr
    for package in "${missing_packages[@]}"; do
        (missing_packages=("$package") && install_wanted) || echo "Without $package, the tests that use it are skipped"
    done
    missing_packages=()
}

# make_environment FOLDER makes a Python virtual environment with pip, unless it is there.
make_environment() {
    "$1/bin/python" -m pip --version >/dev/null 2>&1 && return
    want python3-venv python3 -c 'import ensurepip'
    want ca-certificates test -s /etc/ssl/certs/ca-certificates.crt -o ! -e /etc/debian_version
    install_wanted
    python3 -m venv --clear "$1"
}

# provide_python_tool NAME VERSION puts that version of the tool first on the PATH.
provide_python_tool() {
    local folder=$cache/$1-$2
    if ! "$folder/bin/$1" --version >/dev/null 2>&1; then
        echo "Installing $1 $2 in $folder"
        make_environment "$folder"
        "$folder/bin/python" -m pip install --quiet "$1==$2"
    fi
    mkdir -p "$folder/tool"
    # A folder of its own keeps the environment's python3 from hiding the system's.
    ln -sf "../bin/$1" "$folder/tool/$1"
    PATH=$folder/tool:$PATH
}

# The tests use PTX 9.0, which needs the ptxas of CUDA 13.
is_usable_toolkit() {
    local release
    release=$("$1/bin/ptxas" --version 2>/dev/null | sed -n 's/.*release \([0-9]*\).*/\1/p') || return
    ((${release:-0} >= 13)) && [[ -f $1/include/cuda.h && -f $1/nvvm/libdevice/libdevice.10.bc ]]
}

download_toolkit() {
    echo "Installing NVIDIA's ptxas, cuda.h and libdevice in $1"
    make_environment "$cache/pip"
    "$cache/pip/bin/python" -m pip install --quiet --no-deps --upgrade --target "$1" \
        nvidia-cuda-nvcc==13.0.88 nvidia-cuda-runtime==13.0.96 nvidia-nvvm==13.0.88
}

# Puts ptxas on the PATH, and sets CUDA_PATH to the folder that has it and cuda.h.
provide_toolkit() {
    local candidates=() wheels=$cache/cuda-13.0 folder
    if has_command ptxas; then
        candidates+=("$(dirname "$(dirname "$(readlink -f "$(command -v ptxas)")")")")
    fi
    for folder in "${candidates[@]}" ${CUDA_PATH:+"$CUDA_PATH"} "$wheels/nvidia/cu13"; do
        is_usable_toolkit "$folder" && break
    done
    is_usable_toolkit "$folder" || download_toolkit "$wheels"
    is_usable_toolkit "$folder" || fail "NVIDIA's wheels gave no ptxas that runs here; set CUDA_PATH to a CUDA 13 toolkit"
    export CUDA_PATH=$folder
    [[ $(command -v ptxas) -ef $folder/bin/ptxas ]] || PATH=$folder/bin:$PATH
}

job_count() {
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}
