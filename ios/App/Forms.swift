import GomokuCore
import GomokuKit
import SwiftUI

struct OptionsScreen: View {
    let options: OptionsView
    let model: AppModel

    var body: some View {
        VStack(spacing: 0) {
            ScrollViewReader { (scroll: ScrollViewProxy) in
                form.onChange(of: options.groups.last?.values.first(where: \.selected)?.button.id) {
                    // The steppers come last, and follow the choice above them.
                    if let last = options.steppers.last { scroll.scrollTo(last.label) }
                }
            }
            WideButton(button: options.start, model: model).padding(12)
        }
    }

    private var form: some View {
        TitledForm(title: options.title, backSymbol: "xmark", model: model) {
            if let picture = options.picture {
                SketchPicture(sketch: picture, width: 192).frame(maxWidth: .infinity)
                    .listRowBackground(Color.clear)
            }
            if let intro = options.intro { FactRow(fact: intro) }
            ForEach(options.entries, id: \.button.id) { (entry: MenuEntry) in
                MenuRow(entry: entry, model: model).listRowBackground(Color.panel)
            }
            ForEach(options.groups, id: \.heading) { (group: OptionGroup) in
                OptionSection(group: group, model: model)
            }
            ForEach(options.steppers, id: \.label) { (stepper: StepperView) in row(stepper) }
        }
    }

    private func row(_ stepper: StepperView) -> some View {
        HStack(spacing: 0) {
            Caption(title: stepper.value, line: stepper.label).accessibilityElement(
                children: .combine)
            SymbolButton(button: stepper.less, symbol: "minus", model: model, minSide: 48)
            SymbolButton(button: stepper.more, symbol: "plus", model: model, minSide: 48)
        }
        // In a form, a row's buttons of the usual style would all answer one tap.
        .buttonStyle(.plain)
        .listRowBackground(Color.panel)
    }
}

struct FactRow: View {
    let fact: Fact

    var body: some View {
        Caption(title: fact.label, line: fact.value, percent: fact.percent)
            .accessibilityElement(children: .combine)
            .listRowBackground(Color.panel)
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
            MenuSections(sections: settings.sections, model: model)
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

/// One option, with a tick beside the selected value and the line that explains it.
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
                Caption(title: value.button.label, line: value.selected ? value.about : nil)
                    .foregroundStyle(Color.primary)
                Image(systemName: "checkmark").opacity(value.selected ? 1 : 0).accessibilityHidden(
                    true)
            }
        }
        .disabled(!value.button.enabled)
        .accessibilityAddTraits(value.selected ? AccessibilityTraits.isSelected : [])
        .listRowBackground(Color.panel)
    }
}
