//! uniffi's generator. It is a package of its own because it takes minutes to build.

fn main() {
    uniffi::uniffi_bindgen_main();
}
