package org.gomoku

import androidx.compose.ui.geometry.Offset
import java.io.File
import org.gomoku.ui.board.BoardGeometry
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

class GeometryTest {
    @Test
    fun matchesTheSharedTable() {
        val rows =
            File(sharedTests, "touches.txt").readLines().filter { it.isNotEmpty() && it[0] != '#' }
        assertTrue(rows.isNotEmpty())
        for (row in rows) {
            val (lines, side, x, y, crossing) = row.split(" ")
            val nearest =
                BoardGeometry(lines.toInt(), side.toFloat())
                    .nearest(Offset(x.toFloat(), y.toFloat()))
            assertEquals(row, crossing, nearest?.name() ?: "none")
        }
    }
}
