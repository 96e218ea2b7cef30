package org.gomoku.ui.game

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.GameView
import org.gomoku.core.Phase
import org.gomoku.ui.FittedText
import org.gomoku.ui.IconAction
import org.gomoku.ui.Icons
import org.gomoku.ui.Press
import org.gomoku.ui.PrimaryButton
import org.gomoku.ui.SecondaryButton

/** The moment's choices, with the tools below them or, [inOneRow], two of those beside them. */
@Composable
fun Controls(game: GameView, press: Press, inOneRow: Boolean) {
    val asIcons = inOneRow && game.choices.isNotEmpty()
    val tools =
        listOfNotNull(
            game.undo?.to(Icons.Undo),
            game.hint?.to(Icons.Bulb),
            game.draw?.to(Icons.Equals),
            game.resign?.to(Icons.Flag),
        )
    Column(Modifier.widthIn(max = 480.dp).padding(if (inOneRow) 6.dp else 12.dp, 4.dp)) {
        Row(verticalAlignment = Alignment.CenterVertically) {
            // Face to face, taller buttons would squeeze out the seat.
            val height = if (game.far != null) 64.dp else Dp.Infinity
            Choices(game.choices, press, Modifier.weight(1f).heightIn(max = height))
            for ((button, icon) in
                tools.take(if (!asIcons) 0 else if (game.far != null) 1 else 2)) {
                if (button == game.undo || game.phase != Phase.OVER) IconAction(button, icon, press)
            }
        }
        if (!asIcons) {
            ModestText {
                Row {
                    game.undo?.let { Tool(it, Icons.Undo, press) }
                    game.hint?.let { Tool(it, Icons.Bulb, press) }
                    game.threats?.let { Tool(it.button, Icons.Eye, press, it.selected) }
                    game.draw?.let { Tool(it, Icons.Equals, press) }
                    game.resign?.let { Tool(it, Icons.Flag, press) }
                }
            }
        }
    }
}

/** Buttons that share a row equally. */
@Composable
fun Choices(
    choices: List<ButtonView>,
    press: Press,
    modifier: Modifier = Modifier,
) {
    ModestText {
        Row(modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(4.dp)) {
            val share = Modifier.weight(1f).fillMaxHeight()
            for (choice in choices) {
                // A finger that is down on one must not press the next to take its place.
                key(choice.id) {
                    if (choice.leads) PrimaryButton(choice, press, share)
                    else SecondaryButton(choice, press, share)
                }
            }
        }
    }
}

@Composable
fun RowScope.Tool(button: ButtonView, icon: ImageVector, press: Press, isOn: Boolean? = null) {
    Tool(button, press, isOn) { modifier, ink -> Icon(icon, null, modifier, ink) }
}

/** An icon over its label. With [isOn] it is a switch. */
@Composable
fun RowScope.Tool(
    button: ButtonView,
    press: Press,
    isOn: Boolean?,
    icon: @Composable (Modifier, Color) -> Unit,
) {
    val colours = MaterialTheme.colorScheme
    val ink = if (button.enabled) colours.primary else colours.onSurface.copy(alpha = 0.38f)
    val action =
        if (isOn == null) Modifier.clickable(button.enabled, role = Role.Button) { press(button) }
        else Modifier.toggleable(isOn, button.enabled, Role.Switch) { press(button) }
    Column(
        Modifier.weight(1f)
            .clip(MaterialTheme.shapes.medium)
            .then(action)
            .testTag(button.id)
            .heightIn(min = 48.dp),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        val pill = if (isOn == true) colours.primaryContainer else Color.Transparent
        icon(Modifier.background(pill, CircleShape).padding(14.dp, 3.dp).size(22.dp), ink)
        FittedText(
            button.label,
            color = ink,
            maxLines = 1,
            style = MaterialTheme.typography.labelMedium,
        )
    }
}
