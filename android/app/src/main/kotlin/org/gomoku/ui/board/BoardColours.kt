package org.gomoku.ui.board

import androidx.compose.ui.graphics.Color
import org.gomoku.core.Paint

/** The wood is only dimmed at night, so that black stones still read as black. */
class BoardColours(val woodLight: Color, val woodDark: Color) {
    val grain: Color = Color(0xFF7A4A14)

    operator fun get(paint: Paint): Color =
        when (paint) {
            Paint.BLACK -> Color.Black
            Paint.WHITE -> Color.White
            Paint.INK -> Color(0xFF3B2710)
            Paint.GRID -> Color(0xBF3B2710)
            Paint.FAINT_GRID -> Color(0x803B2710)
            Paint.SHADE -> Color(0x473B2710)
            Paint.VEIL -> Color(0x8CFFFFFF)
            Paint.ACCENT -> Color(0xFFD63324)
            Paint.ACCENT_ON_BLACK -> Color(0xFFFF8273)
            Paint.ACCENT_ON_WHITE -> Color(0xFFC62A1D)
            Paint.GUIDE -> Color(0xFF0F5643)
            Paint.OVERLINE -> Color(0xFF2B8BEA)
            Paint.BLACK_THREAT -> Color(0xFFC84FE0)
            Paint.WHITE_THREAT -> Color(0xFF0B5FC4)
            Paint.OPINION -> Color(0xFF0D3470)
            Paint.LESSER_OPINION -> Color(0xFF3A72B5)
            Paint.PALE_OPINION -> Color(0xFFE3EEFB)
            Paint.LOSS -> Color(0xFFA3170C)
            Paint.CHART_GROUND -> woodDark
            Paint.BLACK_LEAD -> Color(0xFF242527)
        }

    companion object {
        val Day: BoardColours = BoardColours(Color(0xFFEDCA8E), Color(0xFFDBAA62))
        val Night: BoardColours = BoardColours(Color(0xFFCFA669), Color(0xFFBA8B4C))
    }
}
