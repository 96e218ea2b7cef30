package org.gomoku.ui.study

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.pointerInput
import org.gomoku.core.StudyView
import org.gomoku.ui.Press

private val Keys: Map<Key, String> =
    mapOf(
        Key.DirectionLeft to "previous",
        Key.DirectionRight to "next",
        Key.DirectionUp to "previous-variation",
        Key.DirectionDown to "next-variation",
        Key.MoveHome to "first-move",
        Key.MoveEnd to "last-move",
    )

/** Lets the arrow keys and the wheel step through a page's moves, if it has any. */
@Composable
fun Modifier.stepping(study: StudyView, press: Press): Modifier {
    if (study.moves.isEmpty()) return this
    val step: (String) -> Boolean by rememberUpdatedState { id: String ->
        val buttons = study.board.actions + study.previous + study.next
        buttons.find { it.id == id && it.enabled }?.also(press) != null
    }
    val focus = remember { FocusRequester() }
    LaunchedEffect(Unit) { focus.requestFocus() }
    return onKeyEvent { it.type == KeyEventType.KeyDown && Keys[it.key]?.let(step) == true }
        .focusRequester(focus)
        .focusTarget()
        .pointerInput(Unit) {
            awaitPointerEventScope {
                while (true) {
                    val change = awaitPointerEvent().changes.first()
                    // The move list has used up a turn that scrolled it.
                    val turn = if (change.isConsumed) 0f else change.scrollDelta.y
                    if (turn != 0f) step(if (turn > 0) "next" else "previous")
                }
            }
        }
}
