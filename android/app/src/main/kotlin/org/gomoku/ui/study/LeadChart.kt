package org.gomoku.ui.study

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.drag
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.clipRect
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
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import kotlin.math.roundToInt
import org.gomoku.core.Chart
import org.gomoku.ui.LocalBoardColours
import org.gomoku.ui.board.BoardColours

/** Keeps the first and last positions, and their marks, clear of the rounded ends. */
private val ChartInset: Dp = 8.dp

/** Who stood better: black above the middle, white below. A finger on it picks the position. */
@Composable
fun LeadChart(chart: Chart, modifier: Modifier = Modifier, scrub: (Int) -> Unit) {
    val colours = LocalBoardColours.current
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
        ) {
            drawLeads(chart, colours)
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

private fun DrawScope.drawLeads(chart: Chart, colours: BoardColours) {
    val inset = ChartInset.toPx()
    fun at(stones: Int, lead: Int = chart.leads[stones]?.toInt() ?: 0): Offset =
        Offset(
            inset + (size.width - 2 * inset) * stones / maxOf(chart.leads.lastIndex, 1),
            center.y - (center.y - inset * 0.8f) * lead / 100,
        )
    val area = Path()
    area.moveTo(inset, center.y)
    chart.leads.indices.map { at(it) }.forEach { area.lineTo(it.x, it.y) }
    area.lineTo(size.width - inset, center.y)

    drawRect(colours.woodDark)
    clipRect(bottom = center.y) { drawPath(area, Color(0xFF242527)) }
    clipRect(top = center.y) { drawPath(area, Color.White) }
    drawLine(colours.ink, Offset(0f, center.y), Offset(size.width, center.y), 0.5.dp.toPx())
    val cursor = at(chart.stones.toInt()).x
    drawLine(Color.White, Offset(cursor, 0f), Offset(cursor, size.height), 5.dp.toPx())
    drawLine(colours.guide, Offset(cursor, 0f), Offset(cursor, size.height), 3.dp.toPx())
    for (fault in chart.faults) {
        drawCircle(Color.White, 4.5.dp.toPx(), at(fault.toInt()))
        drawCircle(colours.accent, 3.5.dp.toPx(), at(fault.toInt()))
    }
}
