import GomokuCore
import GomokuKit
import SwiftUI

/// A button that fills the width it is given.
struct WideButton: View {
    let button: ButtonView
    let model: AppModel
    var isProminent: Bool = true

    var body: some View {
        Button(action: { model.press(button) }) {
            Text(verbatim: button.label)
                .font(.headline)
                .multilineTextAlignment(.center)
                .minimumScaleFactor(0.6)
                .lineLimit(2)
                .padding(8)
                .frame(maxWidth: .infinity, minHeight: 48)
                .foregroundStyle(isProminent ? Color.onBrand : Color.brand)
                .card(isProminent ? Color.brand : Color.highlight)
        }
        .buttonStyle(.plain)
        .disabled(!button.enabled)
    }
}

/// Buttons that share a row equally.
struct Choices: View {
    let buttons: [ButtonView]
    let model: AppModel

    var body: some View {
        HStack(spacing: 8) {
            ForEach(buttons, id: \.id) { (button: ButtonView) in
                WideButton(button: button, model: model, isProminent: button.leads)
            }
        }
        // These must stay in sight, so they stop growing before the status does.
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
    }
}

/// An icon over its label.
struct ToolButton<Icon: View>: View {
    let button: ButtonView
    let isOn: Bool
    let model: AppModel
    @ViewBuilder let icon: Icon

    var body: some View {
        Button(action: { model.press(button) }) {
            VStack(spacing: 2) {
                icon.frame(width: 50, height: 28).card(isOn ? Color.highlight : Color.clear)
                    .accessibilityHidden(true)
                Text(verbatim: button.label).font(.caption).lineLimit(1).minimumScaleFactor(0.6)
            }
            .frame(maxWidth: .infinity, minHeight: 48)
            .contentShape(Rectangle())
        }
        .disabled(!button.enabled)
        .accessibilityAddTraits(isOn ? AccessibilityTraits.isSelected : [])
    }
}

/// The picture at the start of a card.
struct CardSymbol: View {
    let name: String

    var body: some View {
        Image(systemName: name)
            .font(.system(size: 24))
            .frame(width: 36)
            .foregroundStyle(Color.brand)
            .accessibilityHidden(true)
    }
}

/// A symbol alone, which VoiceOver reads as the button's label.
struct SymbolButton: View {
    let button: ButtonView?
    let symbol: String
    let model: AppModel
    var minSide: CGFloat? = nil

    var body: some View {
        if let button {
            Button(action: { model.press(button) }) {
                Image(systemName: symbol).frame(minWidth: minSide, minHeight: minSide).contentShape(
                    Rectangle())
            }
            .accessibilityLabel(Text(verbatim: button.label))
            .disabled(!button.enabled)
        }
    }
}

/// A title over a quieter line, at the leading edge of the width it is given.
struct Caption: View {
    let title: String
    let line: String?
    /// What the line counts, as the length of a bar.
    var percent: UInt8? = nil

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(verbatim: title).font(.headline)
            if let line { Text(verbatim: line).font(.subheadline).opacity(0.8) }
            if let percent {
                ProgressView(value: Double(percent), total: 100.0).padding(.top, 4)
                    .accessibilityHidden(true)
            }
        }
        .multilineTextAlignment(.leading)
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

extension View {
    /// Offers these buttons among VoiceOver's actions.
    @MainActor func offering(_ actions: [ButtonView], to model: AppModel) -> some View {
        accessibilityActions {
            ForEach(actions.filter(\.enabled), id: \.id) { (action: ButtonView) in
                Button(action.label, role: nil) { model.press(action) }
            }
        }
    }

    func card(_ colour: Color) -> some View {
        background(colour, in: RoundedRectangle(cornerRadius: 14))
    }
}
