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
                heading(bannerWidth: min(size.width * 0.4, 440))
                games.frame(maxWidth: 560)
            }
        } else {
            // The picture gives way when the ways to play would not fit below it.
            let needed: CGFloat = (710 + 100 * CGFloat(home.saved.count)) * textScale
            VStack(alignment: .leading, spacing: 20) {
                heading(bannerWidth: size.height > needed ? min(size.width - 32, 560) : 0)
                games
            }
            .frame(maxWidth: 560)
        }
    }

    private func heading(bannerWidth: CGFloat) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(verbatim: home.title).font(.system(.largeTitle, design: .serif, weight: .bold))
                .accessibilityAddTraits(.isHeader)
            Text(verbatim: home.tagline).opacity(0.8)
            if bannerWidth > 0 {
                SketchPicture(sketch: home.banner, width: Double(bannerWidth)).padding(.top, 12)
            }
        }
    }

    private var games: some View {
        VStack(alignment: .leading, spacing: 12) {
            ForEach(home.saved, id: \.resume.id) { (saved: SavedGame) in savedCard(saved) }
            Text(verbatim: home.newGameHeading).font(.headline).accessibilityAddTraits(.isHeader)
            ForEach(home.modes, id: \.play.id) { (mode: ModeEntry) in modeCard(mode) }
            Text(verbatim: home.onlineHeading).font(.headline).accessibilityAddTraits(.isHeader)
            HStack(spacing: 8) {
                tile(home.quickMatch, symbol: "bolt")
                tile(home.invite, symbol: "paperplane")
                tile(home.join, symbol: "link")
            }
            .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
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

private let symbols: [String: String] = ["puzzles": "target", "library": "books.vertical"]
