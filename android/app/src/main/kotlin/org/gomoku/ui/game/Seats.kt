package org.gomoku.ui.game

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import org.gomoku.core.ClockView
import org.gomoku.core.ScoreView
import org.gomoku.core.Seat
import org.gomoku.ui.FittedText
import org.gomoku.ui.board.StoneIcon

/** The two sides, with the running score between them. */
@Composable
fun Seats(seats: List<Seat>, score: ScoreView, isLow: Boolean) {
    Row(
        // Of a fixed height, so that the first draw does not move the board.
        Modifier.padding(horizontal = 8.dp)
            .height((if (isLow) 42.dp else 56.dp) * LocalDensity.current.fontScale),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        SeatCard(seats.first(), isLow, Modifier.weight(1f))
        Column(
            Modifier.padding(horizontal = 8.dp).clearAndSetSemantics {
                contentDescription = score.spoken
            },
            horizontalAlignment = Alignment.CenterHorizontally,
        ) {
            Text(score.wins, style = MaterialTheme.typography.titleMedium)
            score.draws?.let { Text(it, style = MaterialTheme.typography.labelSmall) }
        }
        SeatCard(seats.last(), isLow, Modifier.weight(1f))
    }
}

@Composable
fun SeatCard(seat: Seat, isLow: Boolean, modifier: Modifier) {
    val colours = MaterialTheme.colorScheme
    Surface(
        modifier
            .fillMaxHeight()
            .padding(vertical = if (isLow) 2.dp else 4.dp)
            .clearAndSetSemantics { contentDescription = seat.spoken },
        MaterialTheme.shapes.medium,
        if (seat.highlighted) colours.primaryContainer else colours.surfaceContainer,
        border = BorderStroke(1.5.dp, colours.primary).takeIf { seat.highlighted },
    ) {
        Row(
            Modifier.padding(horizontal = 8.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            val (clock, type) = seat.clock to MaterialTheme.typography
            StoneIcon(seat.colour, Modifier.size(if (isLow) 20.dp else 26.dp))
            Column(Modifier.weight(1f).padding(start = 6.dp)) {
                ShrinkingLine(seat.name, type.labelLarge)
                if (clock != null) ShrinkingLine(clock.face, clockStyle(clock))
                else if (!isLow) ShrinkingLine(seat.colourName, type.bodySmall)
            }
        }
    }
}

@Composable
private fun clockStyle(clock: ClockView): TextStyle =
    MaterialTheme.typography.titleMedium.copy(
        color = if (clock.isLow) MaterialTheme.colorScheme.error else Color.Unspecified,
        fontWeight = if (clock.isLow) FontWeight.Bold else FontWeight.Medium,
        fontFeatureSettings = "tnum",
    )

/** A card that wrapped would move the board. The status line says the same at full size. */
@Composable
private fun ShrinkingLine(text: String, style: TextStyle) {
    FittedText(text, style = style.copy(lineHeight = style.fontSize * 1.1f), maxLines = 1)
}
