package org.gomoku.platform

import java.io.File
import java.io.FileOutputStream

/** The files that other apps may be given, in a folder that the system clears. */
class Exports(cache: File) {
    private val folder: File = cache.resolve("shared")

    fun file(name: String): File = folder.resolve(name)

    /** It blocks, and may throw an `IOException`. */
    fun write(name: String, bytes: ByteArray, isStart: Boolean) {
        folder.mkdirs()
        FileOutputStream(file(name), !isStart).use { it.write(bytes) }
    }
}
