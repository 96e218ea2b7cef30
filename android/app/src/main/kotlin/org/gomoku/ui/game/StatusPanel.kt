package org.gomoku.ui.game

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import org.gomoku.core.Status
import org.gomoku.ui.FittedText
import org.gomoku.ui.board.StoneIcon

/** Whose turn it is or who won, and what to do about it. TalkBack reads it whenever it changes. */
@Composable
fun StatusPanel(status: Status, isResult: Boolean, modifier: Modifier = Modifier) {
    val (type, colours) = MaterialTheme.typography to MaterialTheme.colorScheme
    Column(
        modifier
            .fillMaxWidth()
            .padding(horizontal = 16.dp, vertical = 8.dp)
            .testTag("status")
            .clearAndSetSemantics {
                contentDescription = status.spoken
                liveRegion = LiveRegionMode.Polite
            },
        Arrangement.spacedBy(4.dp),
        Alignment.CenterHorizontally,
    ) {
        Row(
            horizontalArrangement = Arrangement.spacedBy(10.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            status.stone?.let { StoneIcon(it, Modifier.size(24.dp)) }
            val style =
                if (isResult) type.headlineSmall.copy(fontWeight = FontWeight.Bold)
                else type.titleLarge.copy(fontWeight = FontWeight.Medium)
            ModestText { FittedText(status.headline, style = style, textAlign = TextAlign.Center) }
        }
        status.notice?.let {
            Surface(shape = MaterialTheme.shapes.small, color = colours.tertiaryContainer) {
                Text(
                    it,
                    Modifier.padding(12.dp, 6.dp),
                    textAlign = TextAlign.Center,
                    style = type.bodyMedium,
                )
            }
        }
        status.detail?.let {
            Text(
                it,
                color = colours.onSurfaceVariant,
                textAlign = TextAlign.Center,
                style = type.bodyMedium,
            )
        }
    }
}
