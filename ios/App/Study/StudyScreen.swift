import GomokuCore
import GomokuKit
import SwiftUI

/// A review, a puzzle, a lesson or the analysis board.
struct StudyScreen: View {
    let study: StudyView
    let model: AppModel

    var body: some View {
        BoardPage(
            title: study.title, subtitle: study.subtitle, board: study.board, model: model,
            hasList: !study.moves.isEmpty
        ) {
            HStack(spacing: 0) {
                if let pause = study.pause {
                    Button(pause.label, role: nil) { model.press(pause) }.disabled(!pause.enabled)
                }
                SymbolButton(
                    button: study.analyse, symbol: "magnifyingglass", model: model, minSide: 48)
                SymbolButton(
                    button: study.more, symbol: "ellipsis.circle", model: model, minSide: 48)
                if study.chart == nil && study.tools.isEmpty {
                    step(study.previous, symbol: "arrow.backward")
                    step(study.next, symbol: "arrow.forward")
                }
            }
        } above: {
            EmptyView()
        } words: { (layout: GameLayout) in
            VStack(spacing: 4) {
                if !study.moves.isEmpty { steps(showWholeLines: layout.fitsList) }
                let status = FittedStatus(
                    status: study.status, isOver: false, board: study.board, model: model)
                if layout.fitsList && !study.moves.isEmpty {
                    status.frame(height: 120)
                    if study.chart != nil {
                        WholeLines(lines: study.lines, model: model).frame(
                            height: 100, alignment: .top)
                    }
                    MoveList(moves: study.moves, model: model)
                } else {
                    status
                }
                Choices(buttons: study.choices, model: model)
                tools
            }
            .padding(.vertical, 4)
        }
    }

    private func steps(showWholeLines: Bool) -> some View {
        HStack(spacing: 0) {
            step(study.previous, symbol: "chevron.backward").keyboardShortcut(
                .leftArrow, modifiers: [])
            if let chart = study.chart {
                LeadChart(chart: chart, model: model)
            } else if showWholeLines {
                WholeLines(lines: study.lines, model: model)
            } else {
                FirstMoves(lines: study.lines, model: model)
            }
            step(study.next, symbol: "chevron.forward").keyboardShortcut(.rightArrow, modifiers: [])
        }
    }

    private var tools: some View {
        HStack(spacing: 0) {
            ForEach(study.tools, id: \.button.id) { (tool: ToolView) in
                ToolButton(button: tool.button, isOn: tool.selected == true, model: model) {
                    icon(tool.icon)
                }
            }
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    @ViewBuilder private func icon(_ icon: ToolIcon) -> some View {
        switch icon {
        case .engine: Image(systemName: "cpu")
        case .map: Image(systemName: "eye")
        case .delete: Image(systemName: "trash")
        case .edit: Image(systemName: "pencil")
        case .book: Image(systemName: "book")
        case .leave: Image(systemName: "arrow.uturn.backward")
        case .done: Image(systemName: "checkmark")
        case .swap: Image(systemName: "arrow.left.arrow.right")
        case .blackStone: StoneIcon(colour: .black)
        case .whiteStone: StoneIcon(colour: .white)
        }
    }

    private func step(_ button: ButtonView, symbol: String) -> some View {
        SymbolButton(button: button, symbol: symbol, model: model, minSide: 48)
    }
}

/// Who stood better. A finger on it picks the position.
private struct LeadChart: View {
    let chart: Chart
    let model: AppModel
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View {
        VStack(spacing: 0) {
            GeometryReader { (area: GeometryProxy) in
                picture(ChartPainter(chart, size: Spot(Double(area.size.width), 52)))
            }
            .frame(height: 52)
            .clipShape(RoundedRectangle(cornerRadius: 8))
            ProgressView(value: Double(chart.progress ?? 0), total: 100.0)
                .opacity(chart.progress == nil ? 0 : 1)
        }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: chart.label))
        .accessibilityValue(Text(verbatim: chart.value))
        .accessibilityAdjustableAction { (direction: AccessibilityAdjustmentDirection) in
            model.scrub(to: Int(chart.stones) + (direction == .increment ? 1 : -1))
        }
    }

    private func picture(_ painter: ChartPainter) -> some View {
        ZStack {
            MarksView(marks: painter.marks(isDark: scheme == .dark), size: painter.size)
            TouchArea(report: { (report: TouchReport) in
                if let stones = painter.stones(after: report) { model.scrub(to: stones) }
            })
        }
    }
}
