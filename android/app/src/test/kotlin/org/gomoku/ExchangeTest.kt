package org.gomoku

import android.app.Activity
import android.content.Intent
import android.graphics.BitmapFactory
import android.net.Uri
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithText
import androidx.core.content.IntentCompat
import java.io.File
import kotlinx.coroutines.launch
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf

/** The files that cross to and from other apps. The scenarios cover the texts. */
@RunWith(RobolectricTestRunner::class)
class ExchangeTest : PhoneTest() {
    private fun sharedFile(): Pair<String?, ByteArray> {
        val intent = phone.shared()!!
        val uri = IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java)!!
        assertTrue(intent.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        return intent.type to
            phone.activity.contentResolver.openInputStream(uri)!!.use { it.readBytes() }
    }

    @Test
    fun aSharedFileAndPictureCanBeReadByTheReceiver() {
        phone.launch(1u)
        phone.act("same-screen g7 h8 h7 resign yes")
        phone.holdThinking = true
        phone.act("review share share-sgf")
        assertTrue(sharedFile().second.decodeToString().startsWith("(;FF[4]GM[4]"))

        phone.act("share-picture")
        val (type, png) = sharedFile()
        assertEquals("image/png", type)
        assertEquals(1200, BitmapFactory.decodeByteArray(png, 0, png.size).width)
        File(System.getProperty("gomoku.screenshots"))
            .apply { mkdirs() }
            .resolve("shared.png")
            .writeBytes(png)
    }

    @Test
    fun aFileOfManyPiecesGoesInAndComesOutInABackup() {
        phone.launch(1u)
        val comment = "x".repeat(5_000)
        phone.openWith((1..300).joinToString("") { "(;PB[Player $it]C[$comment];B[hh])" })
        phone.act("add-all open-library backup back-up")
        val lines = sharedFile().second.decodeToString().lines()
        assertEquals(300, lines.count { comment in it })
    }

    @Test
    fun aPickedFileIsImportedAndAMissingOneIsReported() {
        fun pick(file: File) {
            phone.act("pick-file")
            val activity = shadowOf(phone.activity)
            val request = activity.nextStartedActivityForResult.intent
            assertEquals(Intent.ACTION_OPEN_DOCUMENT, request.action)
            activity.receiveResult(
                request,
                Activity.RESULT_OK,
                Intent().setData(Uri.fromFile(file)),
            )
            phone.settle()
        }
        phone.launch(1u)
        phone.act("library")
        pick(phone.folder.resolve("missing"))
        compose.onNodeWithText("It could not be read (it is not there).").assertIsDisplayed()
        phone.act("yes")
        pick(phone.folder.resolve("game").apply { writeBytes(byteArrayOf(2, 0x70, 0x61)) })
        compose.onNodeWithText("15×15 · Exact five · 2 stones.").assertIsDisplayed()
    }
}
