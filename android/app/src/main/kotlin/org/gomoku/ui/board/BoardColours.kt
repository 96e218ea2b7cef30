package org.gomoku.ui.board

import androidx.compose.ui.graphics.Color

/** The wood is only dimmed at night, so that black stones still read as black. */
class BoardColours(val woodLight: Color, val woodDark: Color) {
    val grain: Color = Color(0xFF7A4A14)
    val ink: Color = Color(0xFF3B2710)
    val accent: Color = Color(0xFFE0392B)
    val guide: Color = Color(0xFF0F5643)
    val overline: Color = Color(0xFF2B8BEA)

    companion object {
        val Day: BoardColours = BoardColours(Color(0xFFEDCA8E), Color(0xFFDBAA62))
        val Night: BoardColours = BoardColours(Color(0xFFCFA669), Color(0xFFBA8B4C))
    }
}
