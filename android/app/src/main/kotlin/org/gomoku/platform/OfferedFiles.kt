package org.gomoku.platform

import java.io.FileNotFoundException
import java.io.InputStream
import org.gomoku.core.Event
import org.gomoku.core.OfferedFile

private const val PIECE_BYTES: Int = 1 shl 20

/** A file of another app's. Its size is 0 if that app does not say. */
class ForeignFile(val name: String, val size: Long, val open: () -> InputStream)

/** The files that the core may read, a piece at a time. Each call blocks. */
class OfferedFiles {
    private val waiting: MutableMap<ULong, ForeignFile> = mutableMapOf()
    private var lastId: ULong = 0u
    private var openId: ULong? = null
    private var stream: InputStream? = null

    @Synchronized
    fun offer(files: List<ForeignFile>): Event =
        Event.Files(
            files.map { file ->
                waiting[++lastId] = file
                OfferedFile(lastId, file.name, file.size.coerceAtLeast(0).toULong())
            }
        )

    @Synchronized
    fun read(id: ULong): Event =
    // Another app's provider may throw anything.
    runCatching {
        if (id != openId) {
            close()
            stream = (waiting.remove(id) ?: throw FileNotFoundException()).open()
            openId = id
        }
        val bytes = checkNotNull(stream).readAtMost(PIECE_BYTES)
        if (bytes.isEmpty()) close()
        Event.FileRead(id, bytes)
    }
        .getOrElse { Event.FileFailed(id, it.causeWord()) }

    private fun close() {
        runCatching { stream?.close() }
        stream = null
        openId = null
    }
}
