package org.gomoku

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.isDialog
import androidx.compose.ui.test.isEnabled
import androidx.lifecycle.Lifecycle
import kotlin.random.Random
import org.gomoku.core.Screen
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Seeded random use of the real activity. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36])
class MonkeyTest : PhoneTest() {
    private val random = Random(1)
    private val texts = listOf("games.example", "g7 h8", "(;SZ[99", "gomoku://join/x", "")
    private val view
        get() = phone.activity.driver.view

    @Test
    fun nothingCrashesSticksOrLosesAGame() {
        phone.holdClock = true
        phone.launch(1u)
        phone.act("same-screen g7")
        repeat(System.getenv("GOMOKU_MONKEY_STEPS")?.toInt() ?: 100) {
            // A review or the analysis board would think for seconds.
            phone.holdThinking = true
            step()
            phone.holdThinking = (view.screen as? Screen.Study)?.study?.moves?.any() == true
            phone.advanceClock(random.nextLong(700))
            assertNotEquals("Something went wrong", view.dialog?.title)
        }
        phone.holdThinking = true
        repeat(30) { if (view.dialog != null) phone.act(buttons().first()) else back() }
        assertTrue("stuck on ${view.screen}", view.screen is Screen.Home)
        assertEquals(listOf<String>(), phone.folder.list()!!.filter { "set-aside" in it })
    }

    private fun step() {
        val hasBoard = view.screen.let { it is Screen.Game || it is Screen.Study }
        when (random.nextInt(40)) {
            0 -> phone.rotate()
            1 -> restart()
            2 -> phone.breakWrites = !phone.breakWrites && random.nextBoolean()
            3 -> phone.openWith(texts.random(random))
            4 -> if (phone.requests.any()) phone.dropRequest()
            in 5..7 -> if (view.dialog == null) back()
            in 8..24 if hasBoard && view.dialog == null ->
                phone.touchBoard {
                    click(Offset(random.nextFloat() * width, random.nextFloat() * height))
                }
            else -> {
                val id = buttons().random(random)
                if (id == "field") phone.enter(texts.random(random)) else phone.act(id)
            }
        }
    }

    private fun back() {
        if (view.back != null) phone.activity.onBackPressedDispatcher.onBackPressed()
        phone.settle()
    }

    private fun restart() {
        phone.breakWrites = false
        fun stones() = (view.screen as? Screen.Game)?.game?.board?.points?.map { it.stone }
        // Leaving the screen saves whatever could not be saved before.
        phone.moveTo(Lifecycle.State.CREATED)
        val before = stones()
        phone.launch()
        if (before != null) assertEquals(before, stones())
    }

    private fun buttons(): List<String> {
        val all = hasClickAction() and isEnabled() and !isPoint
        val onTop = if (view.dialog == null) all else all and hasAnyAncestor(isDialog())
        val nodes = compose.onAllNodes(onTop).fetchSemanticsNodes()
        return nodes.mapNotNull { it.config.getOrNull(SemanticsProperties.TestTag) }
    }
}
