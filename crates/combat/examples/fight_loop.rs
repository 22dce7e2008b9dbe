//! A fight and a bag, made in code: play, show what happens, save and resume.

// ANCHOR: all
use permille_combat::battle::Battle;
use permille_combat::builders::InventoryContainer;
use permille_combat::config::FaultKind;
use permille_combat::fight::Fighter;
use permille_combat::inventory::{Inventory, Item};
use permille_combat::sim::{Game, Playthrough};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fight = Battle::builder()
        .party(&[Fighter::builder().name("knight").hp(30).damage("1d8+2")])
        .enemies(&[Fighter::builder().name("wolf").hp(9).damage("1d4").count(2)])
        .build()?;
    let mut game = Playthrough::new(fight.clone(), 7);
    while let Some(&target) = game.actions().first() {
        println!("{}", fight.show_action(game.state(), &target));
        game.play(*target)?;
        println!("{}", fight.show(game.state()));
        game = Playthrough::load(fight.clone(), game.save())?;
    }

    let pelt = Item::builder().name("pelt").weight(6).build()?;
    let empty = Inventory::new(vec![pelt], InventoryContainer::weight(10).build()?)?;
    let mut bag = empty.clone();
    bag.add(0)?;
    assert_eq!(bag.add(0).map_err(|fault| fault.kind()), Err(FaultKind::BagFull));
    assert_eq!(empty.load(bag.save())?, bag);
    Ok(())
}
// ANCHOR_END: all

#[test]
fn it_runs() {
    main().unwrap();
}
