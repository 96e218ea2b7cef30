import GomokuCore
import GomokuKit
import SwiftUI

struct HomeScreen: View {
    let home: HomeView
    let model: AppModel
    /// In percent, because scaled values are rounded.
    @ScaledMetric private var textSize: CGFloat = 100
    private var textScale: CGFloat { textSize / 100 }

    var body: some View {
        GeometryReader { (window: GeometryProxy) in
            ScrollView {
                content(in: window.size).padding(16).frame(
                    maxWidth: .infinity, minHeight: window.size.height)
            }
        }
        .toolbar {
            ToolbarItem(placement: .primaryAction) {
                SymbolButton(button: home.settings, symbol: "gearshape", model: model)
            }
        }
    }

    @ViewBuilder private func content(in size: CGSize) -> some View {
        if size.width > size.height {
            HStack(spacing: 32) {
                heading(pictureWidth: min(size.width * 0.17, 180)).frame(
                    maxWidth: min(size.width * 0.4, 440))
                games.frame(maxWidth: 560)
            }
        } else {
            // The card gives way when the ways to play would not fit below it.
            let needed: CGFloat =
                (710 + 100 * CGFloat(home.saved.count + home.onlineGames.count)) * textScale
            VStack(alignment: .leading, spacing: 20) {
                heading(pictureWidth: size.height > needed ? 140 : 0)
                games
            }
            .frame(maxWidth: 560)
        }
    }

    /// Without room for a picture, today's puzzle stands beside the title. Beside large text it is
    /// left to the list of puzzles.
    private func heading(pictureWidth: CGFloat) -> some View {
        VStack(alignment: .leading, spacing: 16) {
            HStack(spacing: 8) {
                VStack(alignment: .leading, spacing: 4) {
                    Text(verbatim: home.title).font(
                        .system(.largeTitle, design: .serif, weight: .bold)
                    )
                    .lineLimit(1).minimumScaleFactor(0.6).accessibilityAddTraits(.isHeader)
                    Text(verbatim: home.tagline).opacity(0.8)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                if let daily = home.daily, pictureWidth == 0, textScale < 1.2 { dailyChip(daily) }
            }
            if let daily = home.daily, pictureWidth > 0 {
                dailyCard(daily, pictureWidth: pictureWidth)
            }
        }
    }

    private func dailyChip(_ daily: MenuEntry) -> some View {
        Button(action: { model.press(daily.button) }) {
            VStack(alignment: .leading, spacing: 2) {
                Text(verbatim: daily.button.label).font(.subheadline)
                if let about = daily.about { Text(verbatim: about).font(.caption).opacity(0.8) }
            }
            .padding(8)
            .frame(maxWidth: 150, minHeight: 48)
            .card(Color.highlight)
        }
        .buttonStyle(.plain)
    }

    private func dailyCard(_ daily: MenuEntry, pictureWidth: CGFloat) -> some View {
        Button(action: { model.press(daily.button) }) {
            HStack(spacing: 16) {
                if let sketch = daily.sketch {
                    SketchPicture(sketch: sketch, width: Double(pictureWidth))
                }
                Caption(title: daily.button.label, line: daily.about)
                if let done = daily.done {
                    Image(systemName: "checkmark").accessibilityLabel(Text(verbatim: done))
                }
            }
            .padding(12)
            .card(Color.highlight)
        }
        .buttonStyle(.plain)
    }

    private var games: some View {
        VStack(alignment: .leading, spacing: 12) {
            if let first = home.saved.first { savedCard(first) }
            ForEach(home.onlineGames, id: \.button.id) { (entry: MenuEntry) in
                MenuRow(entry: entry, model: model).padding(12).card(Color.panel)
            }
            ForEach(Array(home.saved.dropFirst()), id: \.resume.id) { (saved: SavedGame) in
                savedCard(saved)
            }
            Text(verbatim: home.newGameHeading).font(.headline).accessibilityAddTraits(.isHeader)
            ForEach(home.modes, id: \.play.id) { (mode: ModeEntry) in modeCard(mode) }
            online
            Text(verbatim: home.coachHeading).font(.headline).accessibilityAddTraits(.isHeader)
            VStack(spacing: 16) {
                ForEach(home.entries, id: \.button.id) { (entry: MenuEntry) in
                    MenuRow(entry: entry, model: model, symbol: symbols[entry.button.id] ?? "book")
                }
            }
            .padding(16)
            .card(Color.panel)
        }
    }

    @ViewBuilder private var online: some View {
        if let row = home.noServer {
            MenuRow(entry: row, model: model, symbol: "link").padding(16).card(Color.panel)
        } else {
            Text(verbatim: home.onlineHeading).font(.headline).accessibilityAddTraits(.isHeader)
            HStack(spacing: 8) {
                tile(home.quickMatch, symbol: "bolt")
                tile(home.invite, symbol: "paperplane")
                tile(home.join, symbol: "link")
            }
            .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        }
    }

    private func tile(_ button: ButtonView, symbol: String) -> some View {
        Button(action: { model.press(button) }) {
            VStack(spacing: 6) {
                CardSymbol(name: symbol)
                Text(verbatim: button.label).font(.subheadline).multilineTextAlignment(.center)
                    .lineLimit(2).minimumScaleFactor(0.6)
            }
            .padding(4)
            .frame(maxWidth: .infinity, minHeight: 88)
            .card(Color.panel)
        }
        .buttonStyle(.plain)
    }

    private func savedCard(_ saved: SavedGame) -> some View {
        Button(action: { model.press(saved.resume) }) {
            HStack(spacing: 14) {
                SketchPicture(sketch: saved.sketch)
                Caption(title: saved.resume.label, line: saved.progress)
                Image(systemName: "chevron.forward").accessibilityHidden(true)
            }
            .padding(12)
            .foregroundStyle(Color.onBrand)
            .card(Color.brand)
        }
        .buttonStyle(.plain)
    }

    private func modeCard(_ mode: ModeEntry) -> some View {
        HStack(spacing: 0) {
            Button(action: { model.press(mode.play) }) {
                HStack(spacing: 12) {
                    CardSymbol(name: mode.againstComputer ? "cpu" : "person.2")
                    Caption(title: mode.play.label, line: mode.summary)
                }
                .padding(16)
                .contentShape(Rectangle())
            }
            .buttonStyle(.plain)
            SymbolButton(
                button: mode.options, symbol: "slider.horizontal.3", model: model, minSide: 60)
        }
        .card(Color.panel)
    }
}

private let symbols: [String: String] = [
    "puzzles": "target", "analysis": "magnifyingglass", "library": "books.vertical",
]
