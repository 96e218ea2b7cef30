package org.gomoku.platform

import java.io.ByteArrayOutputStream
import java.io.InputStream
import java.net.HttpURLConnection
import java.net.URI
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.withContext
import org.gomoku.core.Event
import org.gomoku.core.HttpRequest

fun interface Network {
    /** Returns the answer or the failure. Cancelling it closes the connection. */
    suspend fun fetch(request: HttpRequest): Event
}

object HttpNetwork : Network {
    override suspend fun fetch(request: HttpRequest): Event =
        try {
            withContext(Dispatchers.IO) {
                val connection = URI(request.url).toURL().openConnection() as HttpURLConnection
                val answer = async { connection.exchange(request) }
                try {
                    answer.await()
                } finally {
                    // Nothing else ends a blocked read. A finished connection stays for reuse.
                    if (answer.isCancelled) connection.disconnect()
                }
            }
        } catch (error: Exception) {
            currentCoroutineContext().ensureActive()
            Event.FetchFailed(request.id, error.causeWord(otherwise = "no-connection"))
        }
}

private fun HttpURLConnection.exchange(request: HttpRequest): Event {
    requestMethod = request.method
    instanceFollowRedirects = false
    useCaches = false
    connectTimeout = request.timeoutMs.toInt()
    readTimeout = request.timeoutMs.toInt()
    setRequestProperty("Authorization", request.authorization)
    setRequestProperty("Content-Type", "application/json")
    if (request.method == "POST") {
        doOutput = true
        outputStream.use { it.write(request.body.orEmpty().toByteArray()) }
    }
    val stream = if (responseCode < 400) inputStream else errorStream
    val body = stream?.use { it.readAtMost(request.maxReplyBytes.toInt()) }
    return Event.Fetched(request.id, responseCode.toUShort(), body?.decodeToString().orEmpty())
}

/** `readNBytes` needs Android 13. */
internal fun InputStream.readAtMost(limit: Int): ByteArray {
    val (bytes, part) = ByteArrayOutputStream() to ByteArray(DEFAULT_BUFFER_SIZE)
    while (bytes.size() < limit) {
        val count = read(part, 0, minOf(part.size, limit - bytes.size()))
        if (count < 0) break
        bytes.write(part, 0, count)
    }
    return bytes.toByteArray()
}
