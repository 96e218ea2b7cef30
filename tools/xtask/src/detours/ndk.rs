//! Linking for arm64 Android with no NDK: stubs of the C library, and Rust's own copy of libunwind.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::cache::cached;
use super::conda;
use super::toolchain::Toolchain;

/// What the stubs define. A name that Android 9's bionic lacks would link here and fail to load on
/// a phone, so check each addition against bionic's `libc.map.txt` or `libm.map.txt`.
const FUNCTIONS: [(&str, &str); 4] = [
    (
        "libc",
        "__errno __system_property_get abort calloc clock_gettime close fcntl fdatasync fflush \
         fprintf free fstat fsync ftruncate64 fwrite getauxval getcwd getenv lseek64 malloc \
         memcmp memcpy memmove memset mkdir mmap munmap open poll posix_memalign prctl pread64 \
         pthread_attr_destroy pthread_attr_init pthread_attr_setstacksize pthread_create \
         pthread_detach pthread_getspecific pthread_key_create pthread_key_delete \
         pthread_rwlock_rdlock pthread_rwlock_unlock pthread_rwlock_wrlock pthread_setspecific \
         pwrite64 read readlink realloc realpath rename sched_getaffinity snprintf stat \
         strerror_r strlen syscall sysconf unlink write writev",
    ),
    ("libdl", "dl_iterate_phdr dladdr"),
    ("libm", "exp hypot log pow"),
    ("liblog", ""),
];
const LIBC_VARIABLES: &str = "void *stderr;";

const C_FLAGS: &str = "-target aarch64-linux-musl -c -O2 -fPIC -ffixed-x18 -fno-stack-protector";
const UNWIND_FLAGS: &str = "-funwind-tables -fvisibility=hidden -DNDEBUG -D__errno_location=__errno \
                            -D_LIBUNWIND_IS_NATIVE_ONLY -D_LIBUNWIND_HIDE_SYMBOLS";
const UNWIND_SOURCES: [(&str, &str); 5] = [
    ("libunwind.cpp", "-std=c++17 -nostdinc++ -fno-exceptions -fno-rtti"),
    ("UnwindLevel1.c", "-fexceptions"),
    ("UnwindLevel1-gcc-ext.c", "-fexceptions"),
    ("UnwindRegistersRestore.S", ""),
    ("UnwindRegistersSave.S", ""),
];

pub(crate) fn stand_in_ndk_compiler(sh: &Shell) -> Result<PathBuf> {
    let instead = "the Android NDK with Android Studio's SDK Manager";
    Ok(conda::install(sh, "zig", "zig=0.15.2", instead)?.join("bin/zig"))
}

/// The flags that make rustc link with its own linker, against the stand-ins.
pub(crate) fn link_without_ndk(sh: &Shell, toolchain: &Toolchain) -> Result<Vec<String>> {
    let folder = cached(sh, "android-ndk", include_str!("ndk.rs"), |folder| {
        let zig = stand_in_ndk_compiler(sh)?;
        let libunwind = toolchain.source(sh)?.join("src/llvm-project/libunwind");
        let _inside = sh.push_dir(sh.create_dir(folder)?);
        make_stubs(sh, &zig)?;
        make_libunwind(sh, &zig, &libunwind)
    })?;
    Ok(vec![
        "-Clinker=rust-lld".into(),
        "-Clinker-flavor=ld.lld".into(),
        format!("-Lnative={}", folder.display()),
        "-Clink-args=--hash-style=gnu --no-dependent-libraries".into(),
        format!("-Clink-arg=--soname=lib{}.so", crate::bindings::LIBRARY),
    ])
}

fn make_stubs(sh: &Shell, zig: &Path) -> Result<()> {
    sh.write_file("versions", "LIBC { global: *; };")?;
    for (library, functions) in FUNCTIONS {
        let bodies = functions.split_whitespace().map(|name| format!("void {name}(void) {{}}\n"));
        let variables = if library == "libc" { LIBC_VARIABLES } else { "" };
        sh.write_file(format!("{library}.c"), bodies.collect::<String>() + variables)?;
        cmd!(sh, "{zig} cc -fno-builtin -w {library}.c -o {library}.o")
            .args(C_FLAGS.split(' '))
            .run()?;
        cmd!(sh, "{zig} ld.lld -shared --version-script=versions --soname={library}.so")
            .args([format!("{library}.o"), format!("-o{library}.so")])
            .run()?;
    }
    Ok(())
}

fn make_libunwind(sh: &Shell, zig: &Path, source: &Path) -> Result<()> {
    for (file, flags) in UNWIND_SOURCES {
        cmd!(sh, "{zig} cc -I {source}/include {source}/src/{file} -o {file}.o")
            .args([C_FLAGS, UNWIND_FLAGS, flags].into_iter().flat_map(str::split_whitespace))
            .run()?;
    }
    let objects = UNWIND_SOURCES.map(|(file, _)| format!("{file}.o"));
    Ok(cmd!(sh, "{zig} ar rcs libunwind.a {objects...}").run()?)
}
