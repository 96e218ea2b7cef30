import com.android.apksig.ApkVerifier

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
}

val repository: File = rootDir.parentFile
val core: File = file("build/core")
val abis: List<String> = providers.gradleProperty("gomoku.abis").get().split(",")
val workspace: String =
    providers.fileContents(layout.settingsDirectory.file("../Cargo.toml")).asText.get()
val appVersion: String = workspace.substringAfter("\nversion = \"").substringBefore('"')

android {
    namespace = "org.gomoku"
    compileSdk = 36

    defaultConfig {
        applicationId = providers.gradleProperty("gomoku.applicationId").get()
        minSdk = 28
        targetSdk = 36
        versionCode =
            appVersion.split(".", "-").take(3).fold(0) { code, part -> code * 1000 + part.toInt() }
        versionName = appVersion
        resValue("string", "server", providers.gradleProperty("gomoku.server").get())
        // JNA brings more ABIs, which would let the app install where our library is missing.
        ndk.abiFilters += abis
    }

    buildTypes {
        // A debug build has another key, so it installs beside the release and not over it.
        debug { applicationIdSuffix = ".debug" }
        release {
            isMinifyEnabled = true
            isShrinkResources = true
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "shrinker.pro")
            providers.environmentVariable("GOMOKU_KEYSTORE").orNull?.let { keystore ->
                signingConfig =
                    signingConfigs.create("release") {
                        storeFile = file(keystore)
                        storePassword = System.getenv("GOMOKU_KEYSTORE_PASSWORD")
                        keyAlias = "gomoku"
                        keyPassword = storePassword
                    }
            }
        }
    }

    sourceSets.named("main") {
        kotlin.directories += core.resolve("kotlin").path
        jniLibs.directories += core.resolve("jniLibs").path
        res.directories += repository.resolve("assets").path
    }

    buildFeatures.compose = true
    buildFeatures.resValues = true
    // The app speaks the core's languages, so its libraries need no others.
    androidResources.localeFilters += listOf("en", "ja", "ko", "pl", "ru", "b+zh+Hans", "zh-rCN")
    // The user may give the app another language than the phone's.
    bundle.language.enableSplit = false
    // The code then takes half as much of the download.
    packaging.dex.useLegacyPackaging = true
    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        warningsAsErrors = true
        textReport = true
        // Lint runs in the tests, so packaging need not run it again.
        checkReleaseBuilds = false
        // These depend on the date and the network, not on the code.
        disable +=
            listOf(
                "AndroidGradlePluginVersion",
                "GradleDependency",
                "NewerVersionAvailable",
                "OldTargetApi",
            )
        // The ABIs come from a property, which this check can't read.
        disable += "ChromeOsAbiSupport"
    }
}

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(libs.coroutines.android)
    implementation(libs.lifecycle.viewmodel.compose)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.compose.test)
    testImplementation(libs.coroutines.test)
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
    testImplementation(libs.roborazzi)
}

fun xtask(name: String, arguments: List<String>): TaskProvider<Exec> =
    tasks.register<Exec>(name) {
        // Android Studio does not start with the shell's PATH.
        val rustup = File(System.getProperty("user.home"), ".cargo/bin")
        environment("PATH", System.getenv("PATH") + File.pathSeparator + rustup)
        val cargo = rustup.resolve("cargo").takeIf { it.exists() }?.path ?: "cargo"
        workingDir = repository
        commandLine(listOf(cargo, "xtask") + arguments)
    }

val coreBindings = xtask("coreBindings", listOf("android-bindings"))
val coreLibraries = xtask("coreLibraries", listOf("android-libraries") + abis)

tasks.preBuild { dependsOn(coreBindings) }

tasks.named { it.endsWith("JniLibFolders") }.configureEach { dependsOn(coreLibraries) }

tasks.withType<Test>().configureEach {
    // Without these inputs, Gradle would skip the tests after a change to the core alone.
    inputs.dir(core.resolve("host"))
    inputs.dir(repository.resolve("tests"))
    outputs.doNotCacheIf("a check should run, and render its screenshots") { true }

    systemProperty("jna.library.path", core.resolve("host"))
    systemProperty("gomoku.tests", repository.resolve("tests"))
    systemProperty("gomoku.screenshots", file("build/screenshots"))
    systemProperty("roborazzi.test.record", true)
    maxHeapSize = "2g"
    maxParallelForks = 2
    // The run is too short for the optimising compiler to pay for itself.
    jvmArgs("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "-XX:+UseSerialGC")
    jvmArgs("--enable-native-access=ALL-UNNAMED")
    for (opened in listOf("jdk.internal.ref", "jdk.internal.access", "java.io", "java.lang")) {
        jvmArgs("--add-opens=java.base/$opened=ALL-UNNAMED")
    }
    testLogging {
        events("passed", "skipped", "failed")
        setExceptionFormat("full")
    }
}

tasks.register("verifyReleaseSignature") {
    dependsOn("assembleRelease")
    val apk = file("build/outputs/apk/release/app-release.apk")
    doLast {
        val result = ApkVerifier.Builder(apk).build().verify()
        check(result.isVerified) { "The APK's signature is not valid: ${result.allErrors}" }
    }
}
