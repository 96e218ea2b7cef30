package org.gomoku

import android.os.Looper
import android.view.HapticFeedbackConstants
import androidx.test.core.app.ApplicationProvider
import java.io.File
import java.io.IOException
import java.io.RandomAccessFile
import org.gomoku.core.Phase
import org.gomoku.core.Screen
import org.gomoku.platform.Exports
import org.gomoku.platform.FileStorage
import org.gomoku.platform.Platform
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf

@RunWith(RobolectricTestRunner::class)
class PlatformTest : PhoneTest() {
    private fun await(condition: () -> Boolean) =
        compose.waitUntil(30_000) {
            shadowOf(Looper.getMainLooper()).idle()
            condition()
        }

    @Test
    fun aWholeGameRunsOnRealThreadsAndSurvivesARestart() {
        var unhurried = 0L
        val real =
            Platform(
                FileStorage(phone.folder),
                Exports(phone.folder),
                steadyNow = { ++unhurried * 1_000 },
            )
        ApplicationProvider.getApplicationContext<GomokuApplication>().platform = real
        phone.launch()
        await { phone.activity.driver.view.screen is Screen.Home }
        phone.act("vs-computer-options level-medium start")
        for (point in "a1 m1 a13 m13 a7 m7 g1 g13 a4 m4 a10 m10".split(" ")) {
            if (phone.game.phase == Phase.OVER) break
            phone.act(point)
            await { phone.game.phase != Phase.THINKING }
        }
        assertEquals("The computer wins", phone.game.status.headline)

        val board = phone.game.board
        phone.launch()
        await { phone.activity.driver.view.screen is Screen.Game }
        assertEquals(board, phone.game.board)
    }

    @Test
    fun theSystemsBackupLeavesOutOnlyALibraryThatIsOverItsQuota() {
        phone.launch()
        phone.act("same-screen g7 resign yes")
        fun names(quota: Long) = filesThatFit(phone.folder, quota).map(File::getName)
        assertTrue("library.redb" in names(25L shl 20))
        assertFalse("library.reserve" in names(25L shl 20))

        val library = phone.folder.resolve("library.redb")
        RandomAccessFile(library, "rw").use { it.setLength(30L shl 20) }
        assertFalse("library.redb" in names(25L shl 20))
        assertTrue("settings.json" in names(25L shl 20))
    }

    @Test
    fun aStoneIsFelt() {
        phone.launch()
        phone.act("same-screen g7")
        val felt = shadowOf(phone.activity.window.decorView).lastHapticFeedbackPerformed()
        assertEquals(HapticFeedbackConstants.VIRTUAL_KEY, felt)
    }

    @Test
    fun backLeavesTheAppOnlyFromHome() {
        phone.launch()
        assertFalse(phone.activity.onBackPressedDispatcher.hasEnabledCallbacks())
        phone.act("settings")
        phone.activity.onBackPressedDispatcher.onBackPressed()
        assertFalse(phone.activity.isFinishing)
    }

    @Test
    fun aFailedWriteLeavesTheOldBytes() {
        val storage = FileStorage(phone.folder)
        assertNull(storage.read("key"))
        storage.write("key", "old".toByteArray())
        File(phone.folder, "key.draft").mkdir()
        assertThrows(IOException::class.java) { storage.write("key", "new".toByteArray()) }
        assertEquals("old", storage.read("key")!!.decodeToString())
    }
}
