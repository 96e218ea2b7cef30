plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.compose.compiler) apply false
}

val ktfmt: Configuration by configurations.creating {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}

dependencies { ktfmt(libs.ktfmt) }

val kotlinSources =
    fileTree("..") {
        include("android/**/*.kt", "android/**/*.kts", "tools/**/*.kts")
        exclude("**/build/**", "**/.gradle/**")
    }

mapOf("format" to listOf(), "checkFormat" to listOf("--dry-run", "--set-exit-if-changed"))
    .forEach { (name, flags) ->
        tasks.register<JavaExec>(name) {
            classpath = ktfmt
            mainClass = "com.facebook.ktfmt.cli.Main"
            args(listOf("--kotlinlang-style") + flags + kotlinSources.map { it.path })
        }
    }
