package org.gomoku

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class TouchTest : PhoneTest() {
    @Before
    fun startGame() {
        phone.launch()
        phone.act("same-screen")
    }

    private fun stonesAfter(gesture: TouchInjectionScope.() -> Unit): List<String> {
        phone.touchBoard(gesture)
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
    fun theBoardStaysPutWhileTheWordsChange() {
        val before = phone.compose.onNodeWithTag("board").fetchSemanticsNode().boundsInRoot
        phone.act("g7 a1 h7 a2 i7 a3 j7 a4 k7 k7")
        assertEquals(before, phone.compose.onNodeWithTag("board").fetchSemanticsNode().boundsInRoot)
    }
}
