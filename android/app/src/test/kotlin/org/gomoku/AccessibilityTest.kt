package org.gomoku

import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.assert
import androidx.compose.ui.test.assertContentDescriptionEquals
import androidx.compose.ui.test.assertCountEquals
import androidx.compose.ui.test.onAllNodesWithContentDescription
import androidx.compose.ui.test.onNodeWithTag
import org.junit.Assert.assertEquals
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class AccessibilityTest : PhoneTest() {
    @Test
    fun eachPointIsANodeAndEachMoveIsSpoken() {
        phone.launch()
        phone.act("vs-computer")
        compose.onAllNodesWithContentDescription(", empty", substring = true).assertCountEquals(169)

        phone.holdThinking = true
        phone.activate("g7, empty")
        compose.onNodeWithTag("g7").assertContentDescriptionEquals("g7, Black, last move")
        val status = compose.onNodeWithTag("status")
        status.assert(
            SemanticsMatcher.expectValue(SemanticsProperties.LiveRegion, LiveRegionMode.Polite)
        )
        status.assertContentDescriptionEquals("You played g7, Black. Computer’s turn · White.")

        phone.holdThinking = false
        phone.settle()
        val reply = phone.game.board.lastMove!!.name()
        status.assertContentDescriptionEquals("Computer played $reply, White. Your turn · Black.")
    }

    @Test
    fun everyPointOffersTheActionsAndTheBoardComesLast() {
        phone.launch()
        phone.act("same-screen")
        val point = compose.onNodeWithTag("c3").fetchSemanticsNode()
        assertEquals(
            listOf("Type a move", "Say the last move", "Say the threats", "List the stones"),
            point.config[SemanticsActions.CustomActions].map { it.label },
        )
        assertEquals(1f, point.parent!!.config[SemanticsProperties.TraversalIndex])
    }

    @Test
    fun theStatusIsReadOnceAndAPointsFrameIsItsOwnCell() {
        phone.launch()
        phone.act("same-screen g7")
        compose
            .onNodeWithTag("status")
            .assert(SemanticsMatcher.keyNotDefined(SemanticsProperties.Text))
        val point = compose.onNodeWithTag("c3").fetchSemanticsNode()
        assertEquals(point.boundsInRoot, point.touchBoundsInRoot)
    }
}
