import GomokuCore
import GomokuKit
import SwiftUI

/// A review, a puzzle or a lesson.
struct StudyScreen: View {
    let study: StudyView
    let model: AppModel

    var body: some View {
        BoardPage(title: study.title, subtitle: study.subtitle, board: study.board, model: model) {
            HStack(spacing: 0) {
                if let pause = study.pause { Button(pause.label, role: nil) { model.press(pause) } }
                SymbolButton(
                    button: study.more, symbol: "ellipsis.circle", model: model, minSide: 48)
                if study.chart == nil {
                    step(study.previous, symbol: "arrow.backward")
                    step(study.next, symbol: "arrow.forward")
                }
            }
        } above: {
            EmptyView()
        } words: { (_: Bool) in
            VStack(spacing: 4) {
                if let chart = study.chart {
                    HStack(spacing: 0) {
                        step(study.previous, symbol: "chevron.backward")
                        LeadChart(chart: chart, model: model)
                        step(study.next, symbol: "chevron.forward")
                    }
                }
                FittedStatus(status: study.status, isOver: false, board: study.board, model: model)
                Choices(buttons: study.choices, model: model)
            }
            .padding(.vertical, 4)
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
                picture(ChartDrawing(chart, size: Spot(Double(area.size.width), 52)))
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

    private func picture(_ drawing: ChartDrawing) -> some View {
        ZStack {
            MarksView(marks: drawing.marks(isDark: scheme == .dark), size: drawing.size)
            TouchArea(report: { (report: TouchReport) in
                if let stones = drawing.stones(after: report) { model.scrub(to: stones) }
            })
        }
    }
}
