"""Filling in the battle form in a browser."""

from playwright.sync_api import expect


class Thumb:
    """Counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, target):
        self.taps += 1
        target.click()

    def row(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def roll_d66(self, name, tens, units):
        for die, face in (("First die", tens), ("Second die", units)):
            self.tap(self.row(name).get_by_role("radiogroup", name=die).get_by_label(str(face)))

    def tell_the_reference_game(self, leader, champion, youngblood, group):
        self.tap(self.page.get_by_label("Won"))
        for _ in range(2):
            self.tap(self.page.get_by_label(f"More: Taken out by {leader}"))
        self.tap(self.row(champion).get_by_label("Crossing the Bridge"))
        self.tap(self.row(youngblood).get_by_label("Out", exact=True))
        self.roll_d66(youngblood, 4, 3)
        self.tap(self.row(group).get_by_label("Crossing the Bridge"))
        self.tap(self.row(group).get_by_label("Destroying the Bridge"))
        self.tap(self.page.get_by_label(f"More: Out of action: {group}"))
        self.tap(self.row(group).get_by_role("radio", name="1"))
        expect(self.row(group)).to_contain_text("1 dead")
        expect(self.page.locator("#foot")).to_contain_text("+46 XP, 14 advances")
        self.tap(self.page.get_by_role("button", name="Save battle"))
        expect(self.page.get_by_text("Battle saved: +46 XP, 14 advances")).to_be_visible()
