// swift-tools-version: 6.0
// Everything in the iOS app but its views. `cargo xtask ios` fills Generated/.

import PackageDescription

// `cargo xtask test ios` names a folder with the core built for the machine that runs the tests.
let hostLibraries: String? = Context.environment["GOMOKU_HOST_LIBRARIES"]

let library: Target =
    hostLibraries == nil
    ? .binaryTarget(name: "GomokuFFI", path: "Generated/GomokuFFI.xcframework")
    : .systemLibrary(name: "GomokuFFI", path: "Generated/GomokuFFI")

let linking: [LinkerSetting]? = hostLibraries.map { folder in
    [
        .linkedLibrary("gomoku_bindings"),
        .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
    ]
}

let package = Package(
    name: "GomokuKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "GomokuKit", targets: ["GomokuCore", "GomokuKit"])],
    targets: [
        library,
        // The bindings stay out of the app's target, which Xcode may isolate to the main actor.
        .target(
            name: "GomokuCore", dependencies: ["GomokuFFI"], path: "Generated/GomokuCore",
            linkerSettings: linking),
        .target(name: "GomokuKit", dependencies: ["GomokuCore"]),
        .testTarget(name: "GomokuKitTests", dependencies: ["GomokuCore", "GomokuKit"]),
    ],
    // The tests hold the code to Swift 6's checks. In Xcode, a newer SDK's are only warnings.
    swiftLanguageModes: [hostLibraries == nil ? .v5 : .v6]
)
