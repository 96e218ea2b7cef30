import GomokuCore
import GomokuKit
import SwiftUI

struct MenuScreen: View {
    let menu: MenuView
    let model: AppModel

    var body: some View {
        ScrollViewReader { (scroller: ScrollViewProxy) in
            TitledForm(title: menu.title, backSymbol: "chevron.backward", model: model) {
                MenuSections(sections: menu.sections, model: model)
            }
            .onChange(of: menu.place, initial: true) {
                if let place = menu.place { scroller.scrollTo(place) }
            }
        }
    }
}

struct MenuSections: View {
    let sections: [MenuSection]
    let model: AppModel

    var body: some View {
        ForEach(sections, id: \.heading) { (section: MenuSection) in
            Section {
                ForEach(section.facts, id: \.label) { (fact: Fact) in FactRow(fact: fact) }
                ForEach(section.entries, id: \.button.id) { (entry: MenuEntry) in
                    MenuRow(entry: entry, model: model).listRowBackground(Color.panel)
                }
            } header: {
                Text(verbatim: section.heading)
            }
        }
    }
}

struct MenuRow: View {
    let entry: MenuEntry
    let model: AppModel
    var symbol: String? = nil

    var body: some View {
        Button(action: { model.press(entry.button) }) {
            HStack(spacing: 12) {
                if let symbol { CardSymbol(name: symbol) }
                if let sketch = entry.sketch { SketchPicture(sketch: sketch) }
                Caption(title: entry.button.label, line: entry.about, percent: entry.percent)
                if let done = entry.done {
                    Image(systemName: "checkmark").foregroundStyle(Color.brand)
                        .accessibilityLabel(Text(verbatim: done))
                } else if entry.button.enabled {
                    Image(systemName: "chevron.forward").opacity(0.5).accessibilityHidden(true)
                }
            }
            .frame(minHeight: 48)
            .contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        .disabled(!entry.button.enabled)
    }
}
