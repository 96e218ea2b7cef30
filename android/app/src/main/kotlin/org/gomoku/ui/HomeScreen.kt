package org.gomoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.VerticalDivider
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import org.gomoku.core.ButtonView
import org.gomoku.core.HomeView
import org.gomoku.core.MenuEntry
import org.gomoku.core.ModeEntry
import org.gomoku.core.SavedGame
import org.gomoku.ui.board.Thumbnail
import org.gomoku.ui.game.ModestText

@Composable
fun HomeScreen(home: HomeView, press: Press) {
    BoxWithConstraints(
        Modifier.fillMaxSize().testTag("screen-home").semantics { paneTitle = home.title },
        Alignment.Center,
    ) {
        val scrolling = Modifier.verticalScroll(rememberScrollState())
        if (maxWidth > maxHeight) {
            Row(
                Modifier.widthIn(max = FormWidth * 2).padding(horizontal = 24.dp),
                Arrangement.spacedBy(32.dp),
                Alignment.CenterVertically,
            ) {
                Column(Modifier.weight(4f)) {
                    Title(home, press, null)
                    home.daily?.let { DailyCard(it, press) }
                }
                Column(Modifier.weight(5f).then(scrolling).padding(vertical = 16.dp)) {
                    Games(home, press)
                }
            }
        } else {
            // The card gives way when the ways to play would not fit below it.
            val fontScale = LocalDensity.current.fontScale
            val hasRoom =
                maxHeight >
                    (720.dp + 100.dp * (home.saved.size + home.onlineGames.size)) * fontScale
            Column(Modifier.widthIn(max = FormWidth).then(scrolling).padding(16.dp)) {
                // Beside large text, today's puzzle is left to the list of puzzles.
                Title(home, press, home.daily.takeIf { !hasRoom && fontScale < 1.2f })
                if (hasRoom) home.daily?.let { DailyCard(it, press) }
                Games(home, press)
            }
        }
    }
}

@Composable
private fun Title(home: HomeView, press: Press, daily: MenuEntry?) {
    Row(Modifier.padding(start = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        Column(Modifier.weight(1f).semantics(mergeDescendants = true) { heading() }) {
            val type = MaterialTheme.typography
            val serif =
                type.displaySmall.copy(fontFamily = FontFamily.Serif, fontWeight = FontWeight.Bold)
            FittedText(home.title, style = serif)
            Text(
                home.tagline,
                color = MaterialTheme.colorScheme.onSurfaceVariant,
                style = type.bodyLarge,
            )
        }
        daily?.let { DailyChip(it, press) }
        IconAction(home.settings, Icons.Gear, press)
    }
}

@Composable
private fun Games(home: HomeView, press: Press) {
    home.saved.take(1).forEach { SavedGameCard(it, press) }
    if (home.onlineGames.isNotEmpty()) {
        Panel(Modifier.padding(top = 12.dp)) { home.onlineGames.forEach { MenuRow(it, press) } }
    }
    home.saved.drop(1).forEach { SavedGameCard(it, press) }
    Heading(home.newGameHeading)
    Column(verticalArrangement = Arrangement.spacedBy(12.dp)) {
        home.modes.forEach { ModeCard(it, press) }
    }
    home.noServer?.let { Panel(Modifier.padding(top = 12.dp)) { MenuRow(it, press, Icons.Link) } }
        ?: Online(home, press)
    Heading(home.coachHeading)
    Panel {
        val icons =
            mapOf("puzzles" to Icons.Target, "analysis" to Icons.Lens, "library" to Icons.Shelf)
        home.entries.forEach { MenuRow(it, press, icons[it.button.id] ?: Icons.Book) }
    }
}

@Composable
private fun Online(home: HomeView, press: Press) {
    Heading(home.onlineHeading)
    ModestText {
        Row(Modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(8.dp)) {
            Tile(home.quickMatch, Icons.Bolt, press)
            Tile(home.invite, Icons.Send, press)
            Tile(home.join, Icons.Link, press)
        }
    }
}

@Composable
private fun RowScope.Tile(button: ButtonView, icon: ImageVector, press: Press) {
    Panel(Modifier.weight(1f).fillMaxHeight()) {
        Column(
            Modifier.fillMaxSize()
                .clickable(role = Role.Button) { press(button) }
                .testTag(button.id)
                .padding(4.dp, 12.dp),
            Arrangement.spacedBy(4.dp),
            Alignment.CenterHorizontally,
        ) {
            Icon(icon, null, Modifier.size(28.dp), MaterialTheme.colorScheme.primary)
            FittedText(
                button.label,
                textAlign = TextAlign.Center,
                style = MaterialTheme.typography.labelLarge,
            )
        }
    }
}

@Composable
private fun SavedGameCard(saved: SavedGame, press: Press) {
    Surface(
        { press(saved.resume) },
        Modifier.padding(top = 12.dp).testTag(saved.resume.id),
        shape = MaterialTheme.shapes.large,
        color = MaterialTheme.colorScheme.primary,
    ) {
        Row(Modifier.padding(12.dp), verticalAlignment = Alignment.CenterVertically) {
            Thumbnail(saved.sketch)
            Caption(saved.resume.label, saved.progress, Modifier.weight(1f).padding(start = 14.dp))
            Icon(Icons.Forward, null)
        }
    }
}

@Composable
private fun ModeCard(mode: ModeEntry, press: Press) {
    Panel {
        Row(Modifier.height(IntrinsicSize.Min), verticalAlignment = Alignment.CenterVertically) {
            Row(
                Modifier.weight(1f)
                    .clickable(role = Role.Button) { press(mode.play) }
                    .testTag(mode.play.id)
                    .heightIn(min = 84.dp)
                    .padding(start = 16.dp, end = 8.dp, top = 12.dp, bottom = 12.dp),
                verticalAlignment = Alignment.CenterVertically,
            ) {
                val icon = if (mode.againstComputer) Icons.Computer else Icons.People
                Icon(icon, null, Modifier.size(30.dp), MaterialTheme.colorScheme.primary)
                Caption(mode.play.label, mode.summary, Modifier.padding(start = 14.dp))
            }
            VerticalDivider(Modifier.padding(vertical = 16.dp))
            IconAction(mode.options, Icons.Sliders, press, Modifier.padding(horizontal = 4.dp))
        }
    }
}
