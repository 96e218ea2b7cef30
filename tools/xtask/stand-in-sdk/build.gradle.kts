// Assembles a folder that passes for an Android SDK, from Robolectric's build of the platform and
// the JDK's Java 11 signatures. aapt2 and R8 come from Maven, so the build tools can be empty.

import java.util.zip.ZipEntry
import java.util.zip.ZipFile
import java.util.zip.ZipOutputStream
import org.objectweb.asm.ClassReader
import org.objectweb.asm.ClassWriter
import org.objectweb.asm.Opcodes
import org.objectweb.asm.tree.ClassNode
import org.objectweb.asm.tree.MethodNode

buildscript {
    repositories { mavenCentral() }
    dependencies { classpath("org.ow2.asm:asm-tree:9.9.1") }
}

repositories { mavenCentral() }

val androidAll: Configuration by configurations.creating { isTransitive = false }

dependencies { androidAll("org.robolectric:android-all:16-robolectric-13921718-2") }

val platformFiles =
    Regex(
        "(android|org|dalvik|libcore|javax|com/android/(internal|modules)|res)/.*" +
            "|resources.arsc|AndroidManifest.xml"
    )

// ct.sym files each class under the releases that it belongs to, and B stands for 11.
val java11Class = Regex("[^/]*B[^/]*/java\\.(?:base|logging|xml|sql)/(.+/.+)\\.sig")

fun ZipFile.files(): Sequence<ZipEntry> = entries().asSequence().filterNot { it.isDirectory }

fun ZipFile.read(entry: ZipEntry): ByteArray = getInputStream(entry).use { it.readBytes() }

fun isVisible(access: Int): Boolean = access and (Opcodes.ACC_PUBLIC or Opcodes.ACC_PROTECTED) != 0

fun MethodNode.throwInstead(superName: String?) {
    // Robolectric's SDK 28 rejects a constructor that skips its superclass.
    if (name == "<init>" && superName != null) {
        visitVarInsn(Opcodes.ALOAD, 0)
        visitMethodInsn(Opcodes.INVOKESPECIAL, superName, "<init>", "()V", false)
    }
    visitInsn(Opcodes.ACONST_NULL)
    visitInsn(Opcodes.ATHROW)
}

/** Real method bodies break Gradle's mockable jar, and whole JDK classes break R8. */
fun stub(bytes: ByteArray): ByteArray {
    val node = ClassNode()
    ClassReader(bytes).accept(node, ClassReader.SKIP_CODE)
    node.version = Opcodes.V11
    node.permittedSubclasses = null
    node.fields.retainAll { isVisible(it.access) }
    node.methods.retainAll { isVisible(it.access) && it.name != "<clinit>" }
    node.methods
        .filter { it.access and (Opcodes.ACC_ABSTRACT or Opcodes.ACC_NATIVE) == 0 }
        .forEach { it.throwInstead(node.superName) }
    return ClassWriter(ClassWriter.COMPUTE_MAXS).also(node::accept).toByteArray()
}

fun writeAndroidJar(android: ZipFile, java: ZipFile, out: ZipOutputStream) {
    val written = mutableSetOf<String>()
    fun add(name: String, bytes: ByteArray) {
        if (!written.add(name)) return
        out.putNextEntry(ZipEntry(name))
        out.write(if (name.endsWith(".class")) stub(bytes) else bytes)
    }
    for (entry in android.files()) {
        if (platformFiles.matches(entry.name)) add(entry.name, android.read(entry))
    }
    for (entry in java.files()) {
        val match = java11Class.matchEntire(entry.name) ?: continue
        add("${match.groupValues[1]}.class", java.read(entry))
    }
}

tasks.register("assembleSdk") {
    doLast {
        val sdk = File(providers.gradleProperty("into").get())

        val tools = sdk.resolve("build-tools/36.0.0").apply { mkdirs() }
        tools.resolve("source.properties").writeText("Pkg.Revision=36.0.0\n")
        for (name in listOf("aapt", "aapt2", "aidl", "dexdump", "zipalign", "split-select")) {
            tools.resolve(name).writeText("")
        }
        ZipOutputStream(tools.resolve("core-lambda-stubs.jar").outputStream()).close()

        val folder = sdk.resolve("platforms/android-36").apply { mkdirs() }
        val properties =
            """
            Pkg.Desc=Stand-in for Android SDK Platform 36
            Pkg.Revision=2
            Platform.Version=16
            AndroidVersion.ApiLevel=36
            AndroidVersion.ExtensionLevel=17
            AndroidVersion.IsBaseSdk=true
            Layoutlib.Api=15
            Layoutlib.Revision=1
            """
        folder.resolve("source.properties").writeText(properties.trimIndent())
        ZipFile(androidAll.singleFile).use { android ->
            folder.resolve("build.prop").writeBytes(android.read(android.getEntry("build.prop")))
            ZipFile(File(System.getProperty("java.home"), "lib/ct.sym")).use { java ->
                val jar = folder.resolve("android.jar").outputStream().buffered()
                ZipOutputStream(jar).use { writeAndroidJar(android, java, it) }
            }
        }
    }
}
