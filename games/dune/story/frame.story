# The frame of the story: the pools that a run draws from, in order, and the deeds that it remembers.
# docs/games/dune.md describes the notation.

act The City | La Ville
route opening gate briefing compass thief city city factor clue orders

act The Sand | Le Sable
route fall desert desert meeting crossing threshold sietch sietch trial beacon

act The Water | L’Eau
route council road ally ally traitor eve battle climax dawn homecoming

deed stillsuit A sound stillsuit | Un bon distille
deed ouzel-friend Ouzel’s goodwill | L’amitié d’Ouzel
stain ouzel-grudge Ouzel’s grudge | La rancune d’Ouzel
deed dorrec-trust Dorrec’s trust | La confiance de Dorrec
deed doubt A doubt about the compass | Un doute sur la boussole
deed aubin-heard Aubin’s confidence | La confidence d’Aubin
deed nim-friend Nim’s friendship | L’amitié de Nim
stain nim-jailed Nim’s arrest | L’arrestation de Nim
deed rescue A Fremen’s life saved | Un Fremen sauvé
stain bought Vorsk’s money | L’argent de Vorsk
deed proof Proof of the plot | Une preuve du complot
deed antidote The counter-poison | Le contrepoison
deed crew The crew of Harvester Nine | L’équipage de la Neuf
deed rings A dead man’s rings | Les anneaux d’un mort
stain robbed A grave robbed | Une tombe pillée
deed smugglers The smugglers’ favour | La faveur des contrebandiers
deed seeds A tin of seeds | Une boîte de graines
deed tamsa-trust Tamsa’s trust | La confiance de Tamsa
deed sluice The secret of the sluice | Le secret de la vanne
deed crysknife A crysknife | Un krys
deed rider A ride on the worm | Une chevauchée sur le ver
deed decoy The false trail | La fausse piste
stain hidden A guilty silence | Un silence coupable
deed warriors The knives of Kharif | Les lames de Kharif
deed soldiers Atreides soldiers | Des soldats Atréides
deed password The raiders’ password | Le mot de passe ennemi
deed held The raid broken | Le raid brisé
deed captive Vorsk taken alive | Vorsk pris vivant
