package org.gomoku.ui.board

import androidx.compose.ui.graphics.Color
import org.gomoku.core.Colour

/** The wood is only dimmed at night, so that black stones still read as black. */
class BoardColours(val woodLight: Color, val woodDark: Color) {
    val grain: Color = Color(0xFF7A4A14)
    val ink: Color = Color(0xFF3B2710)
    val accent: Color = Color(0xFFD63324)
    val guide: Color = Color(0xFF0F5643)
    val opinion: Color = Color(0xFF0D3470)
    val lesserOpinion: Color = Color(0xFF3A72B5)
    val paleOpinion: Color = Color(0xFFE3EEFB)
    val loss: Color = Color(0xFFA3170C)
    val overline: Color = Color(0xFF2B8BEA)

    fun number(stone: Colour?, isLast: Boolean): Color =
        if (stone == Colour.BLACK) Color(if (isLast) 0xFFFF8273 else 0xFFFFFFFF)
        else Color(if (isLast) 0xFFC62A1D else 0xFF000000)

    fun threat(side: Colour): Color = Color(if (side == Colour.BLACK) 0xFFC84FE0 else 0xFF0B5FC4)

    companion object {
        val Day: BoardColours = BoardColours(Color(0xFFEDCA8E), Color(0xFFDBAA62))
        val Night: BoardColours = BoardColours(Color(0xFFCFA669), Color(0xFFBA8B4C))
    }
}
