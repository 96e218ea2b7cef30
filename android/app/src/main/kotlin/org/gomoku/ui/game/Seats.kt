package org.gomoku.ui.game

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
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
fun Seats(seats: List<Seat>, score: ScoreView) {
    Row(
        Modifier.padding(horizontal = 8.dp, vertical = 4.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        SeatCard(seats.first(), Modifier.weight(1f))
        Column(
            Modifier.padding(horizontal = 12.dp).clearAndSetSemantics {
                contentDescription = score.spoken
            },
            horizontalAlignment = Alignment.CenterHorizontally,
        ) {
            Text(score.wins, style = MaterialTheme.typography.titleMedium)
            score.draws?.let { Text(it, style = MaterialTheme.typography.labelSmall) }
        }
        SeatCard(seats.last(), Modifier.weight(1f))
    }
}

@Composable
private fun SeatCard(seat: Seat, modifier: Modifier) {
    val colours = MaterialTheme.colorScheme
    Surface(
        modifier.clearAndSetSemantics { contentDescription = seat.spoken },
        MaterialTheme.shapes.medium,
        if (seat.highlighted) colours.primaryContainer else colours.surfaceContainer,
        border = BorderStroke(1.5.dp, colours.primary).takeIf { seat.highlighted },
    ) {
        Row(
            Modifier.padding(horizontal = 8.dp, vertical = 6.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            StoneIcon(seat.colour, Modifier.size(26.dp))
            Column(Modifier.padding(start = 8.dp)) {
                ShrinkingLine(seat.name, MaterialTheme.typography.labelLarge)
                val clock = seat.clock
                if (clock == null)
                    ShrinkingLine(seat.colourName, MaterialTheme.typography.bodySmall)
                else ShrinkingLine(clock.face, clockStyle(clock))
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
    FittedText(text, style = style, maxLines = 1)
}
