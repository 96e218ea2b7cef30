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
import org.gomoku.ui.board.renderBoard

private const val ANY_TYPE: String = "application/octet-stream"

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
            is Effect.ShareFile -> shareFile(effect.name, ANY_TYPE, effect.bytes)
            is Effect.ShareExport -> shareExport(effect.name, ANY_TYPE)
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
        openAll(listOf(uri))
    }

    private fun openAll(uris: List<Uri>) {
        val resolver = activity.applicationContext.contentResolver
        if (uris.isNotEmpty()) driver.receiveFiles { uris.map(resolver::describe) }
    }

    private fun shareFile(name: String, type: String, bytes: ByteArray) {
        try {
            driver.exports.write(name, bytes, isStart = true)
        } catch (error: IOException) {
            return driver.send(Event.ShareFailed(error.causeWord()))
        }
        shareExport(name, type)
    }

    private fun shareExport(name: String, type: String) {
        val file = driver.exports.file(name)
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

private fun ContentResolver.describe(uri: Uri): ForeignFile {
    val open = { openInputStream(uri) ?: throw FileNotFoundException("$uri") }
    val columns = arrayOf(OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE)
    // Another app's provider may throw anything.
    val described = runCatching {
        query(uri, columns, null, null, null)?.use { row ->
            if (row.moveToFirst()) ForeignFile(row.getString(0), row.getLong(1), open) else null
        }
    }
    return described.getOrNull() ?: ForeignFile(uri.lastPathSegment.orEmpty(), 0, open)
}
