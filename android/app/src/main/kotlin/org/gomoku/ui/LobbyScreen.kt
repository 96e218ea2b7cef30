package org.gomoku.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import kotlin.math.floor
import org.gomoku.core.ButtonView
import org.gomoku.core.InvitationView
import org.gomoku.core.LobbyView
import org.gomoku.ui.board.Banner
import org.gomoku.ui.game.Choices
import org.gomoku.ui.game.StatusPanel

@Composable
fun LobbyScreen(lobby: LobbyView, back: ButtonView?, press: Press) {
    Column(Modifier.widthIn(max = FormWidth).testTag("screen-lobby")) {
        TopBar(lobby.title, back, press, lobby.subtitle)
        BoxWithConstraints(Modifier.weight(1f), Alignment.Center) {
            // A code that is cut off can't be scanned, so in a low window it stands beside the
            // words.
            val side = minOf(maxHeight, 232.dp)
            val isLow = maxHeight < 340.dp && maxWidth > 480.dp
            Row(verticalAlignment = Alignment.CenterVertically) {
                if (isLow) lobby.invitation?.let { Code(it, side) }
                Column(
                    Modifier.verticalScroll(rememberScrollState()),
                    Arrangement.spacedBy(12.dp),
                    Alignment.CenterHorizontally,
                ) {
                    if (lobby.isBusy) CircularProgressIndicator()
                    if (!isLow) lobby.banner?.let { Banner(it, Modifier.widthIn(max = 240.dp)) }
                    StatusPanel(lobby.status, isResult = false)
                    if (!isLow) lobby.invitation?.let { Code(it, side) }
                    lobby.invitation?.let { Link(it.link) }
                }
            }
        }
        Choices(lobby.choices, press, Modifier.padding(12.dp))
    }
}

@Composable
private fun Code(invitation: InvitationView, side: Dp) {
    Canvas(
        Modifier.size(side).clip(MaterialTheme.shapes.medium).semantics {
            contentDescription = invitation.codeLabel
        }
    ) {
        // Whole pixels, or seams would show between the squares.
        val square = floor(size.width / invitation.code.size)
        val inset = floor((size.width - square * invitation.code.size) / 2)
        drawRect(Color.White)
        invitation.code.forEachIndexed { y, row ->
            row.forEachIndexed { x, isBlack ->
                val corner = Offset(inset + x * square, inset + y * square)
                if (isBlack) drawRect(Color.Black, corner, Size(square, square))
            }
        }
    }
}

@Composable
private fun Link(link: String) {
    SelectionContainer(Modifier.padding(horizontal = 16.dp)) {
        Text(
            link,
            textAlign = TextAlign.Center,
            style = MaterialTheme.typography.bodyMedium,
        )
    }
}
