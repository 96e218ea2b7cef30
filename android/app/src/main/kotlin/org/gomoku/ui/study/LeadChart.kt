package org.gomoku.ui.study

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.drag
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import kotlin.math.roundToInt
import org.gomoku.core.Chart
import org.gomoku.ui.LocalBoardColours
import org.gomoku.ui.board.paint

/** Keeps the first and last positions, and their marks, clear of the rounded ends. */
private val ChartInset: Dp = 8.dp

/** Who stood better: black above the middle, white below. A finger on it picks the position. */
@Composable
fun LeadChart(chart: Chart, modifier: Modifier = Modifier, scrub: (Int) -> Unit) {
    val colours = LocalBoardColours.current
    val measurer = rememberTextMeasurer()
    val last = chart.leads.lastIndex
    val currentScrub by rememberUpdatedState(scrub)
    Box(modifier.height(52.dp).clip(MaterialTheme.shapes.small)) {
        Canvas(
            Modifier.fillMaxSize()
                .testTag("chart")
                .pointerInput(last) { followScrub(last) { currentScrub(it) } }
                .semantics {
                    contentDescription = chart.label
                    stateDescription = chart.value
                    progressBarRangeInfo =
                        ProgressBarRangeInfo(
                            chart.stones.toFloat(),
                            0f..last.toFloat(),
                            maxOf(last - 1, 0),
                        )
                    setProgress {
                        scrub(it.roundToInt().coerceIn(0, last))
                        true
                    }
                }
                .padding(horizontal = ChartInset)
        ) {
            paint(chart.drawing, colours, measurer)
        }
        chart.progress?.let { percent ->
            LinearProgressIndicator(
                { percent.toInt() / 100f },
                Modifier.fillMaxWidth().align(Alignment.BottomCenter),
            )
        }
    }
}

private suspend fun PointerInputScope.followScrub(last: Int, scrub: (Int) -> Unit) {
    awaitEachGesture {
        var sent: Int? = null
        fun follow(touch: PointerInputChange) {
            val share =
                (touch.position.x - ChartInset.toPx()) / (size.width - 2 * ChartInset.toPx())
            val stones = (share * last).roundToInt().coerceIn(0, last)
            if (stones != sent) scrub(stones)
            sent = stones
            touch.consume()
        }
        val down = awaitFirstDown()
        follow(down)
        drag(down.id, ::follow)
    }
}
