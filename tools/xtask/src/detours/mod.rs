//! Ways round a tool that a machine lacks. With the ordinary tools installed, none is taken.

mod apt;
mod arm;
mod cache;
mod conda;
mod ndk;
mod sdk;
mod swift;
mod toolchain;

pub(crate) use self::apt::{caddy, chromium, other_browsers, postgres};
pub(crate) use self::arm::arm_tools;
pub(crate) use self::conda::{actionlint, gradle, is_forced as conda_is_forced, jdk};
pub(crate) use self::ndk::{link_without_ndk, stand_in_ndk_compiler};
pub(crate) use self::sdk::stand_in_sdk;
pub(crate) use self::swift::Swift;
pub(crate) use self::toolchain::Toolchain;
