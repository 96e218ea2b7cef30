package org.gomoku.ui.game

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import org.gomoku.core.GameView
import org.gomoku.core.Phase
import org.gomoku.ui.IconAction
import org.gomoku.ui.Icons
import org.gomoku.ui.Press
import org.gomoku.ui.PrimaryButton
import org.gomoku.ui.QuietButton
import org.gomoku.ui.SecondaryButton

/** The moment's choices, with Undo and Resign below them or, [inOneRow], as icons beside them. */
@Composable
fun Controls(game: GameView, press: Press, inOneRow: Boolean) {
    val asIcons = inOneRow && game.choices.isNotEmpty()
    Column(
        Modifier.widthIn(max = 480.dp)
            .padding(horizontal = if (asIcons) 0.dp else 12.dp, vertical = 4.dp)
    ) {
        Row(
            Modifier.height(IntrinsicSize.Min),
            Arrangement.spacedBy(4.dp),
            Alignment.CenterVertically,
        ) {
            if (asIcons) IconAction(game.undo, Icons.Undo, press)
            val share = Modifier.weight(1f).fillMaxHeight()
            for (choice in game.choices) {
                val leads = game.phase != Phase.OVER || choice == game.choices.last()
                if (leads) PrimaryButton(choice, press, share)
                else SecondaryButton(choice, press, share)
            }
            if (asIcons) IconAction(game.resign, Icons.Flag, press)
        }
        if (!asIcons) {
            Row {
                QuietButton(game.undo, press, Modifier.weight(1f), Icons.Undo)
                QuietButton(game.resign, press, Modifier.weight(1f), Icons.Flag)
            }
        }
    }
}
