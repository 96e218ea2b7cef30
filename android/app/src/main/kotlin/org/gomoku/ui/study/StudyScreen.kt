package org.gomoku.ui.study

import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.Colour
import org.gomoku.core.Event
import org.gomoku.core.StudyView
import org.gomoku.core.ToolIcon
import org.gomoku.core.ToolView
import org.gomoku.ui.IconAction
import org.gomoku.ui.Icons
import org.gomoku.ui.Press
import org.gomoku.ui.QuietButton
import org.gomoku.ui.TopBar
import org.gomoku.ui.board.StoneIcon
import org.gomoku.ui.game.BoardLayout
import org.gomoku.ui.game.Choices
import org.gomoku.ui.game.ModestText
import org.gomoku.ui.game.Tool

/** A review, a puzzle, a lesson or the analysis board. */
@Composable
fun StudyScreen(study: StudyView, back: ButtonView?, press: Press, send: (Event) -> Unit) {
    val chart = study.chart
    val list: @Composable ColumnScope.() -> Unit = {
        val inset = Modifier.padding(horizontal = 12.dp)
        if (chart != null) WholeLines(study.lines, press, inset.height(104.dp))
        MoveList(study.moves, press, inset.weight(1f))
    }
    BoardLayout(
        study.board,
        { send(Event.Tap(it)) },
        press,
        bar = {
            TopBar(study.title, back, press, study.subtitle) {
                study.pause?.let { QuietButton(it, press) }
                study.analyse?.let { IconAction(it, Icons.Lens, press) }
                study.more?.let { IconAction(it, Icons.More, press) }
                if (chart == null && study.tools.isEmpty()) {
                    IconAction(study.previous, Icons.Backward, press)
                    IconAction(study.next, Icons.Forward, press)
                }
            }
        },
        status = study.status,
        controls = {
            val place = Modifier.widthIn(max = 480.dp).padding(12.dp, 4.dp)
            if (study.tools.isEmpty()) Choices(study.choices, press, place)
            else ModestText { Row(place) { study.tools.forEach { StudyTool(it, press) } } }
        },
        modifier = Modifier.testTag("screen-study").stepping(study, press),
        belowBoard = { hasList ->
            if (study.moves.any()) {
                Row(verticalAlignment = Alignment.CenterVertically) {
                    IconAction(study.previous, Icons.Backward, press)
                    val middle = Modifier.weight(1f)
                    if (chart != null) LeadChart(chart, middle) { send(Event.Scrub(it.toUShort())) }
                    else if (hasList) WholeLines(study.lines, press, middle)
                    else FirstMoves(study.lines, press, middle)
                    IconAction(study.next, Icons.Forward, press)
                }
            }
        },
        list = list.takeIf { study.moves.any() },
    )
}

@Composable
private fun RowScope.StudyTool(tool: ToolView, press: Press) {
    val (button, isOn) = tool.button to tool.selected
    when (tool.icon) {
        ToolIcon.ENGINE -> Tool(button, Icons.Computer, press, isOn)
        ToolIcon.MAP -> Tool(button, Icons.Eye, press, isOn)
        ToolIcon.DELETE -> Tool(button, Icons.Bin, press, isOn)
        ToolIcon.EDIT -> Tool(button, Icons.Pencil, press, isOn)
        ToolIcon.BOOK -> Tool(button, Icons.Book, press, isOn)
        ToolIcon.LEAVE -> Tool(button, Icons.Undo, press, isOn)
        ToolIcon.DONE -> Tool(button, Icons.Tick, press, isOn)
        ToolIcon.SWAP -> Tool(button, Icons.Swap, press, isOn)
        ToolIcon.BLACK_STONE -> Tool(button, press, isOn) { at, _ -> StoneIcon(Colour.BLACK, at) }
        ToolIcon.WHITE_STONE -> Tool(button, press, isOn) { at, _ -> StoneIcon(Colour.WHITE, at) }
    }
}
