package org.gomoku

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

@RunWith(RobolectricTestRunner::class)
class TouchTest : PhoneTest() {
    @Before
    fun startGame() {
        phone.launch()
        phone.act("same-screen")
    }

    private fun stonesAfter(gesture: TouchInjectionScope.() -> Unit): List<String> {
        phone.touchBoard(gesture = gesture)
        phone.settle()
        return phone.game.board.points.filter { it.stone != null }.map { it.name }
    }

    @Test
    fun aTapPlacesOnTheNearestCrossingAndNeverOnANeighbour() {
        val nearG7 = lerp(phone.at("g7"), phone.at("h8"), 0.4f)
        assertEquals(listOf("g7"), stonesAfter { click(nearG7) })
        assertEquals(listOf("g7"), stonesAfter { click(nearG7) })
    }

    @Test
    fun aDoubleTapAcrossTheEdgeOfACellPlacesOneStone() {
        val (left, right) = phone.at("g7") to phone.at("h7")
        phone.touchBoard { click(lerp(left, right, 0.45f)) }
        phone.touchBoard(pause = 120) { click(lerp(left, right, 0.55f)) }
        assertEquals(listOf("g7", "k9"), stonesAfter { click(phone.at("k9")) })
    }

    @Test
    fun aStoneLandsWhereTheFingerLifts() {
        assertEquals(listOf<String>(), stonesAfter { down(phone.at("c3")) })
        assertEquals(listOf<String>(), stonesAfter { moveTo(phone.at("k9")) })
        assertEquals(listOf("k9"), stonesAfter { up() })
    }

    @Test
    fun slidingOffTheGridPlacesNothing() {
        phone.touchBoard { down(phone.at("a7")) }
        phone.touchBoard { moveTo(Offset(2f, centerY)) }
        assertEquals(listOf<String>(), stonesAfter { up() })
    }

    @Test
    fun aCancelledTouchPlacesNothing() {
        phone.touchBoard { down(center) }
        assertEquals(listOf<String>(), stonesAfter { cancel() })
        assertEquals(listOf("g7"), stonesAfter { click(center) })
    }

    @Test
    fun aSecondFingerPlacesNothing() {
        phone.touchBoard { down(0, center) }
        phone.touchBoard { down(1, phone.at("c3")) }
        assertEquals(listOf<String>(), stonesAfter { up(1) })
        assertEquals(listOf<String>(), stonesAfter { up(0) })
        assertEquals(listOf("g7"), stonesAfter { click(center) })
    }

    @Test
    fun aHandThatRestsOffTheGridStopsNothing() {
        for ((resting, point) in listOf(Offset(200f, -100f) to "a1", Offset(2f, 200f) to "b1")) {
            phone.touchBoard { down(0, resting) }
            phone.touchBoard { down(1, phone.at(point)) }
            assertEquals(point, stonesAfter { up(1) }.last())
            phone.touchBoard { up(0) }
        }
    }

    @Test
    @Config(sdk = [36])
    fun noPointLiesInTheBackGesturesZone() {
        val window = phone.activity.window.decorView
        val zone = (40 * window.resources.displayMetrics.density).toInt()
        val insets =
            WindowInsetsCompat.Builder()
                .setInsets(WindowInsetsCompat.Type.systemGestures(), Insets.of(zone, 0, zone, 0))
        ViewCompat.dispatchApplyWindowInsets(window, insets.build())
        phone.settle()
        fun bounds(point: String) = compose.onNodeWithTag(point).fetchSemanticsNode().boundsInRoot
        assertTrue(bounds("a7").left >= zone - 1 && bounds("m7").right <= window.width - zone + 1)
    }

    @Test
    fun theBoardStaysPutWhileTheWordsChange() {
        val before = phone.compose.onNodeWithTag("board").fetchSemanticsNode().boundsInRoot
        phone.act("g7 a1 h7 a2 i7 a3 j7 a4 k7 k7")
        assertEquals(before, phone.compose.onNodeWithTag("board").fetchSemanticsNode().boundsInRoot)
    }
}
