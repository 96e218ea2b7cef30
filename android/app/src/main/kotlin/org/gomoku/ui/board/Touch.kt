package org.gomoku.ui.board

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.ui.input.pointer.PointerId
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.changedToDown
import androidx.compose.ui.input.pointer.changedToUp
import org.gomoku.core.Point

/**
 * Follows one finger over a board of [lines] lines. [aim] hears of the crossing under it, and [tap]
 * of the one that it lifts from. A cancelled touch or a second finger places nothing. A hand that
 * rests off the grid is no finger.
 */
internal suspend fun PointerInputScope.followFinger(
    lines: Int,
    aim: (Point?) -> Unit,
    tap: (Point) -> Unit,
) {
    awaitEachGesture {
        // Those that came down on the grid, each with whether it may still place a stone.
        val fingers = mutableMapOf<PointerId, Boolean>()
        try {
            do {
                val changes = awaitPointerEvent().changes
                val geometry = BoardGeometry(lines, size.width.toFloat())
                for (change in changes) {
                    val point = geometry.nearest(change.position)
                    if (change.changedToDown() && point != null) {
                        fingers.keys.forEach { fingers[it] = false }
                        fingers[change.id] = fingers.isEmpty()
                    }
                    val mayPlace = fingers[change.id] ?: continue
                    aim(point.takeIf { mayPlace && change.pressed })
                    // Compose reports a cancelled touch as a lift that is already consumed.
                    if (mayPlace && change.changedToUp()) point?.let(tap)
                    if (!change.pressed) fingers -= change.id
                    change.consume()
                }
            } while (changes.any { it.pressed })
        } finally {
            aim(null)
        }
    }
}
