package org.gomoku.platform

import android.content.ClipData
import android.content.ClipboardManager
import android.content.ContentResolver
import android.content.Intent
import android.graphics.Bitmap
import android.net.Uri
import android.provider.OpenableColumns
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContracts
import androidx.core.content.FileProvider
import androidx.core.content.IntentCompat
import java.io.ByteArrayOutputStream
import java.io.FileNotFoundException
import java.io.IOException
import kotlinx.coroutines.launch
import org.gomoku.Driver
import org.gomoku.core.Effect
import org.gomoku.core.Event
import org.gomoku.core.NamedFile
import org.gomoku.core.ffi.maxRecordBytes
import org.gomoku.ui.board.renderBoard

/** Games to and from other apps. Make it before the activity starts. */
class Exchange(private val activity: ComponentActivity, private val driver: Driver) {
    private val picker =
        activity.registerForActivityResult(ActivityResultContracts.OpenMultipleDocuments()) {
            openAll(it)
        }

    fun carryOut(effect: Effect) {
        when (effect) {
            is Effect.ShareText ->
                share(Intent().setType("text/plain").putExtra(Intent.EXTRA_TEXT, effect.text))
            is Effect.ShareFile -> shareFile(effect.name, "application/octet-stream", effect.bytes)
            is Effect.SharePicture -> {
                val png = ByteArrayOutputStream()
                renderBoard(effect.board, activity).compress(Bitmap.CompressFormat.PNG, 100, png)
                shareFile(effect.name, "image/png", png.toByteArray())
            }
            Effect.Paste -> {
                val clip = activity.getSystemService(ClipboardManager::class.java).primaryClip
                val item = clip?.takeIf { it.itemCount > 0 }?.getItemAt(0)
                item?.uri?.takeIf { item.text == null }?.let(::open) ?: receiveText(item?.text)
            }
            // A record has no type of its own, and is known by its content.
            Effect.PickFile -> picker.launch(arrayOf("*/*"))
            else -> {}
        }
    }

    /** Takes the game or the invitation from a link, "open with", or another app's share sheet. */
    fun receive(intent: Intent) {
        if (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0) return
        when (intent.action) {
            Intent.ACTION_VIEW ->
                if (intent.scheme == "gomoku") receiveText(intent.dataString)
                else intent.data?.let(::open)
            Intent.ACTION_SEND_MULTIPLE ->
                IntentCompat.getParcelableArrayListExtra(
                        intent,
                        Intent.EXTRA_STREAM,
                        Uri::class.java,
                    )
                    ?.let(::openAll)
            Intent.ACTION_SEND ->
                IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java)
                    ?.let(::open) ?: receiveText(intent.getCharSequenceExtra(Intent.EXTRA_TEXT))
        }
    }

    private fun receiveText(text: CharSequence?) {
        driver.send(Event.Record((text ?: "").toString().toByteArray()))
    }

    private fun open(uri: Uri) {
        val resolver = activity.applicationContext.contentResolver
        driver.receiveRecords { Event.Record(resolver.read(uri, maxRecordBytes().toInt() + 1)) }
    }

    private fun openAll(uris: List<Uri>) {
        if (uris.size < 2) return uris.forEach(::open)
        val resolver = activity.applicationContext.contentResolver
        driver.receiveRecords {
            var room = maxRecordBytes().toInt() + 1
            Event.Records(
                uris.map { uri ->
                    val bytes = runCatching { resolver.read(uri, room) }.getOrNull()
                    room -= bytes?.size ?: 0
                    NamedFile(
                        runCatching { resolver.name(uri) }.getOrNull()
                            ?: uri.lastPathSegment.orEmpty(),
                        bytes,
                    )
                }
            )
        }
    }

    private fun shareFile(name: String, type: String, bytes: ByteArray) {
        val file = activity.cacheDir.resolve("shared").apply { mkdirs() }.resolve(name)
        try {
            file.writeBytes(bytes)
        } catch (error: IOException) {
            return driver.send(Event.ShareFailed(error.causeWord()))
        }
        val uri = FileProvider.getUriForFile(activity, "${activity.packageName}.shared", file)
        val content = Intent().setType(type).putExtra(Intent.EXTRA_STREAM, uri)
        // The chooser passes the permission on only for what is in the clip.
        content.clipData = ClipData.newRawUri(null, uri)
        share(content.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION))
    }

    private fun share(content: Intent) {
        activity.startActivity(Intent.createChooser(content.setAction(Intent.ACTION_SEND), null))
    }
}

private fun ContentResolver.read(uri: Uri, limit: Int): ByteArray =
    (openInputStream(uri) ?: throw FileNotFoundException("$uri")).use { it.readAtMost(limit) }

private fun ContentResolver.name(uri: Uri): String? =
    query(uri, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use {
        if (it.moveToFirst()) it.getString(0) else null
    }
