import GomokuCore
import GomokuKit
import SwiftUI

struct OptionsScreen: View {
    let options: OptionsView
    let model: AppModel

    var body: some View {
        VStack(spacing: 0) {
            TitledForm(title: options.title, backSymbol: "xmark", model: model) {
                ForEach(options.groups, id: \.heading) { (group: OptionGroup) in
                    OptionSection(group: group, model: model)
                }
            }
            WideButton(button: options.start, model: model).padding(12)
        }
    }
}

struct SettingsScreen: View {
    let settings: SettingsView
    let model: AppModel

    var body: some View {
        TitledForm(title: settings.title, backSymbol: "xmark", model: model) {
            ForEach(settings.switches, id: \.button.id) { (item: Selectable) in
                let isOn = Binding<Bool>(
                    get: { item.selected },
                    set: { isOn in if isOn != item.selected { model.press(item.button) } })
                Toggle(isOn: isOn) { Caption(title: item.button.label, line: item.about) }
                    .listRowBackground(Color.panel)
            }
            ForEach(settings.groups, id: \.heading) { (group: OptionGroup) in
                OptionSection(group: group, model: model)
            }
        }
    }
}

struct TitledForm<Rows: View>: View {
    let title: String
    let backSymbol: String
    let model: AppModel
    @ViewBuilder let rows: Rows

    var body: some View {
        Form { rows }
            .scrollContentBackground(.hidden)
            .navigationTitle(Text(verbatim: title))
            .toolbar {
                ToolbarItem(placement: .cancellationAction) {
                    SymbolButton(button: model.back, symbol: backSymbol, model: model)
                }
            }
    }
}

/// One option, with a tick beside the selected value.
private struct OptionSection: View {
    let group: OptionGroup
    let model: AppModel

    var body: some View {
        Section {
            ForEach(group.values, id: \.button.id) { (value: Selectable) in row(value) }
        } header: {
            Text(verbatim: group.heading)
        }
    }

    private func row(_ value: Selectable) -> some View {
        Button(action: { model.press(value.button) }) {
            HStack {
                Caption(title: value.button.label, line: value.about).foregroundStyle(Color.primary)
                Image(systemName: "checkmark").opacity(value.selected ? 1 : 0).accessibilityHidden(
                    true)
            }
        }
        .disabled(!value.button.enabled)
        .accessibilityAddTraits(value.selected ? AccessibilityTraits.isSelected : [])
        .listRowBackground(Color.panel)
    }
}
