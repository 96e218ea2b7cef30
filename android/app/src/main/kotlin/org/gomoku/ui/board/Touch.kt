package org.gomoku.ui.board

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.ui.input.pointer.PointerInputScope
import org.gomoku.core.Point

/**
 * Follows one finger over a board of [lines] lines. [aim] hears of the crossing under it, and [tap]
 * of the one that it lifts from. A cancelled touch or a second finger places nothing.
 */
internal suspend fun PointerInputScope.followFinger(
    lines: Int,
    aim: (Point?) -> Unit,
    tap: (Point) -> Unit,
) {
    awaitEachGesture {
        var finger = awaitFirstDown()
        val geometry = BoardGeometry(lines, size.width.toFloat())
        try {
            while (finger.pressed) {
                aim(geometry.nearest(finger.position))
                finger.consume()
                // Compose reports a cancelled touch as a lift that is already consumed.
                finger =
                    awaitPointerEvent().changes.singleOrNull()?.takeUnless { it.isConsumed }
                        ?: return@awaitEachGesture
            }
            geometry.nearest(finger.position)?.let(tap)
        } finally {
            aim(null)
        }
    }
}
