package org.gomoku.platform

import java.io.File
import java.io.IOException
import java.nio.file.Files
import java.nio.file.NoSuchFileException
import java.nio.file.StandardCopyOption
import org.gomoku.core.Event
import org.gomoku.core.Transaction
import org.gomoku.core.ffi.LibraryStore

/** Bytes under keys, and the library's store. Each call blocks, and may throw an `IOException`. */
interface Storage {
    fun read(key: String): ByteArray?

    fun write(key: String, bytes: ByteArray)

    fun rename(key: String, to: String)

    fun remove(key: String)

    fun list(): List<String>

    fun transact(transaction: Transaction): Event
}

class FileStorage(private val folder: File) : Storage {
    private val library: LibraryStore by lazy { LibraryStore(folder.path) }

    override fun read(key: String): ByteArray? =
        try {
            Files.readAllBytes(folder.resolve(key).toPath())
        } catch (_: NoSuchFileException) {
            null
        }

    /** A kill or a power cut at any moment leaves either the old bytes or the new. */
    override fun write(key: String, bytes: ByteArray) {
        val draft = folder.resolve("$key.draft")
        draft.outputStream().use {
            it.write(bytes)
            it.fd.sync()
        }
        Files.move(draft.toPath(), folder.resolve(key).toPath(), StandardCopyOption.ATOMIC_MOVE)
    }

    override fun rename(key: String, to: String) {
        Files.move(folder.resolve(key).toPath(), folder.resolve(to).toPath())
    }

    override fun remove(key: String) {
        Files.deleteIfExists(folder.resolve(key).toPath())
    }

    override fun list(): List<String> = folder.list()?.toList() ?: throw IOException("$folder")

    override fun transact(transaction: Transaction): Event = library.run(transaction)
}
