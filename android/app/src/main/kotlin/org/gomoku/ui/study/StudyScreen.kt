package org.gomoku.ui.study

import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.Event
import org.gomoku.core.StudyView
import org.gomoku.ui.IconAction
import org.gomoku.ui.Icons
import org.gomoku.ui.Press
import org.gomoku.ui.QuietButton
import org.gomoku.ui.TopBar
import org.gomoku.ui.game.BoardLayout
import org.gomoku.ui.game.Choices

/** A review, a puzzle or a lesson. */
@Composable
fun StudyScreen(study: StudyView, back: ButtonView?, press: Press, send: (Event) -> Unit) {
    val chart = study.chart
    BoardLayout(
        study.board,
        { send(Event.Tap(it)) },
        press,
        bar = {
            TopBar(study.title, back, press, study.subtitle) {
                study.pause?.let { QuietButton(it, press) }
                study.more?.let { IconAction(it, Icons.More, press) }
                if (chart == null) {
                    IconAction(study.previous, Icons.Backward, press)
                    IconAction(study.next, Icons.Forward, press)
                }
            }
        },
        status = study.status,
        controls = {
            Choices(study.choices, press, Modifier.widthIn(max = 480.dp).padding(12.dp, 4.dp))
        },
        modifier = Modifier.testTag("screen-study"),
        belowBoard = {
            if (chart != null) {
                Row(verticalAlignment = Alignment.CenterVertically) {
                    IconAction(study.previous, Icons.Backward, press)
                    LeadChart(chart, Modifier.weight(1f)) { send(Event.Scrub(it.toUShort())) }
                    IconAction(study.next, Icons.Forward, press)
                }
            }
        },
    )
}
