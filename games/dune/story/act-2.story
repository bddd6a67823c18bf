# Act II. The desert and Sietch Kharif: the surveyor finds the place, and so does what the surveyor carries.

scene harvester fall harvester
thirst 3
prop thopter -50 122
title Harvester Nine | La Neuf
en Your flight puts down beside Harvester Nine, a factory on tracks, grazing in a cloud of cinnamon. You have barely climbed aboard when the spotter calls wormsign. The carrier that should lift the whole machine away circles once and flies off north: somebody has paid its pilot. That leaves one small ornithopter, with nine seats, and ten people on the sand. The foreman is counting heads again, in case he was wrong. To the east a long ripple is coming.
fr Votre appareil se pose près de la Neuf, une usine à chenilles qui broute dans un nuage de cannelle. À peine êtes-vous à bord que le guetteur signale un ver. L’aile porteuse qui devait enlever la machine décrit un cercle et s’en va vers le nord : quelqu’un a payé le pilote. Reste un petit ornithoptère, neuf places, et dix personnes sur le sable. Le contremaître recompte, au cas où. À l’est, une longue ride s’avance.
choice Give up your seat | Céder votre place
then atreides+10 fremen+5 water+2 +crew
en They throw you their flasks as they rise. From a rock, you watch the factory go down like a biscuit.
fr Ils vous jettent leurs gourdes en décollant. D’un rocher, vous regardez l’usine s’engloutir comme un biscuit.
choice Set the machine running as a lure | Lancer la machine comme appât
check knowledge 6
then spice+3 knowledge+1 +crew
en It lumbers off alone and the worm follows. The crew get away; you are left on a reef with a sack of spice.
fr Elle s’éloigne seule, et le ver la suit. L’équipage décolle ; vous restez sur un récif, avec un sac d’épice.
else water-2
en It turns in a circle. The others take off, and you run for the rocks as you have never run.
fr Elle tourne en rond. Les autres décollent, et vous courez aux rochers comme jamais vous n’avez couru.
choice Hang on to the landing skid | S’accrocher au patin
then combat+2 water-1
en Your arms last eleven miles. The dune that receives you is steep and fairly soft.
fr Vos bras tiennent quatre lieues. La dune qui vous reçoit est raide, et assez molle.

scene downed fall erg
thirst 3
favour harkonnen<=-60
look mirror
prop thopter -20 322
title The Filed Bolt | Le boulon
en Three hours south, the left wing stops beating. The pilot, a freckled man called Perrin, says “Well, now,” and brings you down along a dune as if laying a table. Afterwards you find the bolt, filed half through. It was meant to fail just here, where you would have to go looking for help. Perrin’s leg is broken. The radio can manage one call, the wreck gives a yard of shade, and the emergency tank holds six measures.
fr À trois heures de vol, l’aile gauche cesse de battre. Le pilote, un rouquin nommé Perrin, dit « Allons bon » et vous couche le long d’une dune comme on met une nappe. Vous retrouvez ensuite le boulon, limé à moitié. Il devait rompre ici précisément, là où il vous faudrait chercher du secours. Perrin a la jambe cassée. La radio peut lancer un appel, l’épave donne un mètre d’ombre, et la réserve contient six mesures.
choice Leave him the tank, and walk | Lui laisser la réserve et marcher
then atreides+10 survival+1
en He will last until the rescue. He gives you his hat, and all that he knows about dunes.
fr Il tiendra jusqu’aux secours. Il vous donne son chapeau, et tout ce qu’il sait des dunes.
choice Share it evenly | Partager à parts égales
then water+3
en You splint the leg with a wing rib. Neither of you does the sum aloud.
fr Vous éclissez la jambe avec une nervure d’aile. Ni lui ni vous ne faites le calcul à voix haute.
choice Ask yourself why you were spared | Chercher pourquoi l’on vous épargne
check knowledge 6
then water+2 +doubt
en Vorsk does not want you dead. He wants you found by the Fremen, with whatever is in your pockets.
fr Vorsk ne veut pas votre mort. Il veut que les Fremen vous recueillent, avec tout ce que contiennent vos poches.
else water+1
en You think until the shade has moved off you, and conclude that you should have moved with it.
fr Vous réfléchissez jusqu’à ce que l’ombre vous quitte, et concluez qu’il fallait la suivre.

scene night-walk desert dunes
thirst 4
look mirror
prop moon -90 110
title The Broken Step | Le pas rompu
en Between you and the next rocks lie four miles of open sand, white under the moons. Anything regular will be heard down below: a pump, a pulse, a person walking. You have to go like something blown along, a slide, a halt, two stumbles. It is astonishingly hard. Every tune that you ever knew comes to offer its help, and after the first mile you catch your feet keeping time to a skipping rhyme. Far off, a dune lies down.
fr D’ici aux prochains rochers, une lieue et demie de sable nu, blanc sous les lunes. Tout ce qui est régulier s’entend là-dessous : une pompe, un pouls, un marcheur. Il faut aller comme une chose que le vent pousse, une glissade, un arrêt, deux faux pas. C’est d’une difficulté inouïe. Tous les airs que vous avez sus viennent proposer leurs services, et vous surprenez bientôt vos pieds à scander une comptine. Au loin, une dune se couche.
choice Step to the digits of a square root | Marcher sur des décimales
check knowledge 6
then survival+2
en Aubin made you learn sixty places of the root of two. It has no rhythm at all. The dune gets up again.
fr Aubin vous a fait apprendre soixante décimales de racine de deux. Aucun rythme. La dune se relève.
else water-2
en You lose your place, and lie rigid until dawn while something searches the neighbourhood.
fr Vous perdez le fil, et faites le mort jusqu’à l’aube pendant qu’on fouille le voisinage.
choice Go the long way, by the stones | Faire le détour par les pierres
then water-1 survival+1
en It takes all night. On the way you learn to tell firm sand by its colour.
fr La nuit y passe. Vous apprenez en chemin à reconnaître le sable ferme à sa couleur.

scene dead-man desert pass
thirst 4
look dawn mirror left
prop sitter -20 338
title The Sitter | L’homme assis
en He is sitting in a cleft with his back to the wind, and has been for about a year. A Fremen, with a Harkonnen dart in his hip. His suit has gone on working without him, and its pockets are full. Round his neck, threaded on a cord so that they cannot clink, hang two dozen metal rings: his whole fortune in water, held for him somewhere. He spent his last hour scratching an arrow on the rock, and a woman’s name.
fr Il est assis dans une faille, le dos au vent, depuis un an peut-être. Un Fremen, un dard harkonnen dans la hanche. Son distille a continué de travailler sans lui, et les poches en sont pleines. À son cou, noués de façon à ne pas tinter, pendent deux douzaines d’anneaux : toute sa fortune en eau, qu’on lui garde quelque part. Il a employé sa dernière heure à graver dans le roc une flèche, et un nom de femme.
choice Carry his rings and water home | Rapporter ses anneaux et son eau
then fremen+5 +rings
en The name is Bahira. You seal the pockets, shoulder them, and follow the arrow, thirstier than before.
fr Le nom est Bahira. Vous scellez les poches, les chargez sur l’épaule et suivez la flèche, la gorge plus sèche.
choice Drink, and take the suit | Boire, et prendre le distille
then water+4 +stillsuit +robbed
en It is flat and warm and saves your life. The stitching on the shoulder is rather distinctive.
fr C’est fade, c’est tiède, cela vous sauve. La couture de l’épaule est assez reconnaissable.

scene storm desert storm
thirst 4
weight 4
title The Wall | La muraille
en At noon the south turns brown, then stands up. It is a mile high and has lightning in it, like veins in a wrist. Your hair lifts; the buckles of your pack begin to spit blue sparks. You have seen what such a wind leaves of a machine, a sort of lace. There are perhaps six minutes. To the left is a reef of rock that may have a hole in it. Underfoot is the lee of a very large dune.
fr À midi, le sud brunit, puis se met debout. Cela fait une demi-lieue de haut, avec des éclairs dedans, comme les veines d’un poignet. Vos cheveux se dressent ; les boucles du sac crachent des étincelles bleues. Vous avez vu ce qu’un tel vent laisse d’une machine : une sorte de dentelle. Il reste six minutes, peut-être. À gauche, un récif où il se peut qu’il y ait un trou. Sous vos pieds, le revers d’une très grande dune.
choice Seal your suit and dig in | Fermer le distille et s’enterrer
needs stillsuit
then survival+1
en For nine hours the planet goes by overhead. You dig out into a landscape that nobody has ever seen.
fr Neuf heures durant, la planète vous passe dessus. Vous ressortez dans un paysage que personne n’a jamais vu.
choice Run for the reef | Courir au récif
check survival 6
then water+2 survival+1
en There is a hole, and at the back of it a Fremen cache. You take two measures and leave your knife sheath.
fr Il y a un trou, et au fond une cache fremen. Vous prenez deux mesures et laissez en gage votre fourreau.
else water-3
en There is only a crack. The wind finds your flask and drills it like a flute.
fr Il n’y a qu’une fente. Le vent trouve votre gourde et la perce comme une flûte.
choice Lie down under your coat | Vous coucher sous votre manteau
then water-2 combat+1
en You hold on to the hem all night. Nothing that a person does to you will ever seem so bad.
fr Vous en tenez l’ourlet toute la nuit. Aucun adversaire, désormais, ne vous paraîtra bien terrible.

scene spice-blow desert worm
thirst 4
look dream spice
title The Purple Field | Le champ pourpre
en The ground belches. A quarter of a mile away a whole acre of desert jumps into the air and comes down purple, and the smell reaches you like a slap: fresh spice, a lifetime’s pay, lying about in clods. You have taken several steps before you notice. Then the horizon swells, and the owner rises out of it, ring after ring, pouring sand, as tall as the lighthouse at home. It has not yet decided which way to fall.
fr Le sol éructe. À quatre cents pas, un arpent de désert saute en l’air et retombe violet, et l’odeur vous arrive comme une gifle : de l’épice fraîche, la solde de toute une vie, éparse en grosses mottes. Vous avez fait plusieurs pas sans vous en apercevoir. Alors l’horizon se gonfle et le propriétaire en sort, anneau après anneau, ruisselant de sable, haut comme le phare de chez vous. Il n’a pas encore choisi de quel côté tomber.
choice Dash in and fill your pack | Foncer remplir votre sac
check survival 5
then spice+6
en You reach the rocks with a fortune, and with one boot heel fewer.
fr Vous regagnez les rochers avec une fortune en plus et un talon en moins.
else go:devoured
en The clods are heavier than they look. You stop for just one more.
fr Les mottes sont plus lourdes qu’il ne semblait. Vous vous baissez pour une dernière.
choice Keep still and study it | Ne plus bouger, et l’étudier
then knowledge+1 survival+1
en It keeps the edges of its rings shut tight against the sand, and rolls whenever one is lifted. You remember that.
fr Il tient ses anneaux bien clos contre le sable, et roule dès que l’un d’eux bâille. Vous vous en souviendrez.
choice Glean the edges once it has gone | Glaner les bords après son départ
then spice+2 water-1
en It means waiting through the heat of the day. Even the crumbs make your gums ring.
fr Il faut attendre toute la grosse chaleur. Les miettes suffisent à vous faire sonner les gencives.

scene smugglers desert pass
thirst 3
favour smugglers
look dusk right
prop thopter 0 330
title A Rock with a Door | Un rocher à porte
en The rock against which you have collapsed turns out to be painted canvas. Behind it are two unregistered ornithopters, a still, and eleven people eating lentils. Their chief, Jessamy Roke, has one ear and keeps it turned towards you. “We don’t rescue,” she explains. “It gets about. But we do sell. And I have a berth going on a ship that leaves tonight, for anyone who can read a survey map and is tired of being thirsty for a duke.”
fr Le rocher contre lequel vous venez de vous effondrer est en toile peinte. Derrière, deux ornithoptères sans matricule, un alambic et onze personnes qui mangent des lentilles. Leur chef, Jessamy Roke, n’a qu’une oreille et la tient tournée vers vous. « On ne sauve personne, explique-t-elle. Ça se saurait. Mais on vend. Et j’ai une couchette libre sur un vaisseau qui part ce soir, pour quelqu’un qui sait lire une carte et qui en a assez d’avoir soif pour un duc. »
recall smugglers
en Emperor, she adds, has retired to stud.
fr Empereur, ajoute-t-elle, a pris sa retraite au haras.
choice Buy water | Acheter de l’eau
needs credits>=30
then credits-30 water+5
en It tastes of lentils. You have never drunk anything finer.
fr Elle a un goût de lentilles. Vous n’avez jamais rien bu de meilleur.
choice Trade her the patrol timetables | Lui vendre les horaires des patrouilles
then water+3 atreides-10 +smugglers
en She checks them against her own, and corrects two of yours. “I owe you a flight,” she says.
fr Elle les compare aux siens, et corrige deux des vôtres. « Je te dois un vol », dit-elle.
choice Take the berth | Accepter la couchette
then go:far-shore
en You say that it is only as far as the next port.
fr Ce n’est, dites-vous, que jusqu’à la prochaine escale.

scene mouse desert erg
thirst 3
favour water<=6
look dusk left
prop mouse 62 330
title A Colleague | Un confrère
en You spend the day under a ledge with a jumping mouse. It was there first, and makes that plain. Towards evening it washes its ears, hops to a patch of gravel exactly like every other, and digs; and it comes back with a wet chin. You lie and look at that chin. It occurs to you that you have at last met someone else in your profession, and that he is better at it, and about two mouthfuls in size.
fr Vous passez la journée sous une corniche, en compagnie d’une souris sauteuse. Elle était là avant, et le fait sentir. Vers le soir, elle se lave les oreilles, gagne en trois bonds un carré de gravier pareil à tous les autres, creuse, et revient le menton mouillé. Vous contemplez ce menton. L’idée vous vient que vous rencontrez enfin quelqu’un du métier, qu’il s’y entend mieux que vous, et qu’il ferait environ deux bouchées.
choice Dig, and leave its share | Creuser, et lui laisser sa part
then water+2 fremen+5
en A swollen root, a yard down. You cut half and bury the rest. On the ridge, a stone that was watching moves off.
fr Une racine gonflée, à un mètre. Vous en réenterrez la moitié. Sur la crête, une pierre qui vous observait s’éloigne.
choice Take the whole root | Arracher toute la racine
then water+4 fremen-10
en There is a knotted cord round the stem. Somebody planted this, thirty years ago.
fr Un cordon est noué autour du collet. Quelqu’un l’avait plantée, voilà trente ans.
choice Work out how it knew | Comprendre comment elle a su
check survival 6
then water+3 survival+1
en The gravel there is a shade darker at dusk. You find three more places, and trouble none of them much.
fr Au crépuscule, le gravier y est d’un ton plus sombre. Vous trouvez trois autres endroits, sans en épuiser aucun.
else water-1
en You dig five dry holes. The mouse watches with professional sympathy.
fr Vous creusez cinq trous secs. La souris vous regarde avec une compassion confraternelle.

scene station desert erg
thirst 3
look dawn mirror left
prop dome -10 320
title Station Twelve | La station Douze
en A dome sticks out of the sand like a knee out of a bath. It is an Imperial botanical station, abandoned before your grandmother was born. The last keeper left everything labelled, including the chair. In the cold room you find a tin of grass seed, bred to root in dunes, and a condenser which has been dripping all this time on one small, stubborn tamarisk. The logbook ends: “Whoever you are, it is Tuesday’s turn to be watered.”
fr Un dôme sort du sable comme un genou d’une baignoire. C’est une station botanique impériale, abandonnée avant la naissance de votre grand-mère. Le dernier gardien a tout étiqueté, jusqu’à la chaise. Dans la chambre froide, vous trouvez une boîte de graines, une herbe faite pour prendre dans les dunes, et un condenseur qui s’égoutte depuis tout ce temps sur un petit tamaris têtu. Le journal s’achève ainsi : « Qui que vous soyez, on arrose le mardi. »
choice Take the seeds, and clean the drip | Prendre les graines, curer le tuyau
then water+1 +seeds
en You add a line to the log. It is, as it happens, Tuesday.
fr Vous ajoutez une ligne au journal. Il se trouve qu’on est mardi.
choice Drain the condenser | Vider le condenseur
then water+5 fremen-5
en It will not start again. You avoid looking at the tamarisk as you leave.
fr Il ne repartira pas. En sortant, vous évitez de regarder le tamaris.
choice Read the keeper’s notes | Lire les cahiers du gardien
check knowledge 6
then knowledge+1 +antidote
en Under “Wells, poisoned” he recommends kiln ash and spice. There is a jar of it, labelled.
fr À l’article « Puits empoisonnés », il conseille la cendre et l’épice. Il y en a un pot, étiqueté.
else knowledge+1 water-1
en Forty years of rainfall readings, all zero. You lose a day, but admire the method.
fr Quarante ans de relevés de pluie, tous nuls. Vous y perdez un jour, mais la méthode est belle.

scene shadowed desert erg
thirst 4
favour doubt
look right
prop thopter -30 120
prop flask 10 338
title The Speck | Le point noir
en There has been a speck in the northern sky for two days. When you walk, it follows; when you hide, it waits, even when you are sure that it cannot see you. This afternoon it comes down behind a ridge, and when you get there you find a full flask standing on a flat stone, with a slice of candied orange on top. The pilot has gone round the corner of his machine to relieve himself. Somebody badly wants you to get where you are going.
fr Depuis deux jours, il y a un point noir dans le ciel du nord. Si vous marchez, il suit ; si vous vous cachez, il attend, même quand il ne peut pas vous voir. Cet après-midi, il s’est posé derrière une crête, et vous trouvez là, sur une pierre plate, une gourde pleine coiffée d’une tranche d’orange confite. Le pilote s’est isolé derrière son appareil. Quelqu’un tient beaucoup à ce que vous arriviez où vous allez.
choice Drink, and walk on | Boire, et passer votre chemin
then water+4 harkonnen+10 fremen-5
en It is excellent water. The speck rises again and takes up its post.
fr L’eau est excellente. Le point noir remonte et reprend sa faction.
choice Jump the pilot | Sauter sur le pilote
check combat 6
then water+3 harkonnen-10 +doubt +password
en He tells you the password, “Low tide”, before he breaks free. On his panel a light was blinking, pointing at you.
fr Il lâche le mot de passe, « Marée basse », avant de s’échapper. Sur son tableau, un voyant clignotait dans votre direction.
else water-1 harkonnen-5
en He knocks you down with great care, checks that you can still walk, and takes the flask back.
fr Il vous assomme avec ménagement, vérifie que vous pouvez encore marcher, et remporte la gourde.

scene mirage desert erg aubin
if water<=5
thirst 1
weight 8
look dream haze mirror
prop shells -35 335
title High Tide | Pleine mer
en The sea comes in at about four, as Aubin said that it would. It slides between the dunes, grey and cold, with weed in it. Aubin is there too, trousers rolled, holding the end of the rope as he did when you were six. “Let go of the side,” he calls. “I’ve got you.” You have already undone your collar. Some small dry clerk at the back of your mind observes that your teacher casts no shadow, and that he is crying.
fr La mer monte vers quatre heures, comme Aubin l’avait dit. Elle se glisse entre les dunes, grise, froide, avec du goémon. Aubin est là aussi, le pantalon retroussé, tenant le bout de la corde comme l’année de vos six ans. « Lâche le bord, crie-t-il. Je te tiens. » Vous avez déjà défait votre col. Au fond de votre tête, un petit greffier tout sec fait observer que votre maître n’a pas d’ombre, et qu’il pleure.
choice Ask him why he is crying | Lui demander pourquoi il pleure
then +doubt +aubin-heard
en “Because it’s so heavy,” he says, “for a compass.” You wake with your face in the sand.
fr « Parce qu’elle est bien lourde, dit-il, pour une boussole. » Vous reprenez connaissance, la face dans le sable.
choice Bite your hand, and look for shade | Se mordre la main, chercher l’ombre
check survival 5
then water+3 survival+1
en The sea goes out. The gulls remain: they are bats, and they lead you to a seep.
fr La mer se retire. Restent les mouettes : ce sont des chauves-souris, qui vous mènent à un suintement.
else water-1
en You swim a little way first. It is dark when you find your collar again.
fr Vous faites d’abord quelques brasses. Il fait nuit quand vous retrouvez votre col.

scene tamsa-debt meeting pass tamsa
if rescue
look dawn
title The Sister | La sœur
en You wake with someone’s knee on your chest and a tube between your teeth. “Swallow. Again. Stop.” She is about thirty, with a scar through one eyebrow and the air of a person called away from more important work. “I am Tamsa. You untied my fool of a brother from a pump. I have been behind you for two days, hoping that you would manage by yourself, so that I need not be grateful. That was three measures. What else does he cost?”
fr Vous vous éveillez un genou sur la poitrine, un tuyau entre les dents. « Avale. Encore. Assez. » Elle a la trentaine, une cicatrice en travers du sourcil, et l’air de quelqu’un qu’on dérange dans un travail plus sérieux. « Tamsa. Tu as détaché d’une pompe mon imbécile de frère. Voilà deux jours que je te suis, en espérant que tu t’en tirerais sans moi et que je n’aurais pas à dire merci. Ça fait trois mesures. Combien coûte-t-il encore ? »
choice Say that nothing is owed | Répondre qu’elle ne doit rien
then water+3 fremen+10 +tamsa-trust
en “That is the dearest price there is,” she says crossly, and picks up your pack.
fr « C’est le prix le plus cher qui soit », dit-elle avec humeur, et elle ramasse votre sac.
choice Ask her to teach you the desert | Lui demander des leçons de désert
then water+3 survival+2
en She begins with how you breathe, which is wrong, and goes on to everything else.
fr Elle commence par votre façon de respirer, qui est mauvaise, et continue par tout le reste.

scene tamsa-knife meeting pass tamsa
if !rescue
look mirror
prop band -35 338
title An Estimate | L’estimation
en The gorge is empty, and then it has five people in it. Their leader walks round you as one walks round a goat. She has a scar through one eyebrow; the others call her Tamsa. “Thirty-five litres,” she says, “and the boots.” It is not a threat, only an estimate. You say that you have come to warn Kharif, and at that name all five stop moving. “Now it is certainly thirty-five litres,” says Tamsa. “Unless you are worth more wet?”
fr La gorge est déserte ; l’instant d’après, elle contient cinq personnes. Celle qui commande tourne autour de vous comme autour d’une chèvre. Une cicatrice lui barre le sourcil ; les autres l’appellent Tamsa. « Trente-cinq litres, dit-elle, plus les bottes. » Ce n’est pas une menace, c’est une estimation. Vous dites que vous venez avertir Kharif, et à ce nom tous les cinq se figent. « Cette fois, c’est trente-cinq litres pour de bon. À moins que tu ne vailles davantage sur pied ? »
recall robbed
en She is looking at the stitching on your shoulder.
fr Elle regarde la couture de votre épaule.
choice Tell her about the drums | Lui parler des fûts
check diplomacy 5
then fremen+10 water+2 +tamsa-trust
en At the word “cistern” one of them covers his ears. Tamsa hands you her own tube.
fr Au mot de citerne, l’un d’eux se bouche les oreilles. Tamsa vous tend son propre tuyau.
else fremen-5 water+1
en She believes none of it, but the naib likes a story. You travel with your wrists tied.
fr Elle n’en croit rien, mais le naib aime les contes. Vous ferez la route les poignets liés.
choice Invite her to come and collect | L’inviter à venir se servir
check combat 6
then fremen+15 combat+1 water+2
en You last nine seconds, which is a record. She helps you up and revises the figure.
fr Vous tenez neuf secondes, ce qui est un record. Elle vous relève et révise son chiffre.
else water-1 combat+1
en You never see the blow. “Bring it along,” she says. “It carries itself.”
fr Vous ne voyez pas venir le coup. « On l’emporte, dit-elle. Ça se transporte tout seul. »
choice Hold out the dead man’s rings | Tendre les anneaux du mort
needs rings
then fremen+15 water+3 +tamsa-trust
en She weighs the sealed pockets, then looks at your cracked lips. Nobody mentions litres again.
fr Elle soupèse les poches scellées, regarde vos lèvres fendues. Il n’est plus question de litres.

scene drum-sand crossing worm tamsa
thirst 3
look mirror
prop thumper -40 336
title Drum Sand | Le sable tambour
en It is the youngest of the band who treads on it. The ground booms like a struck door, and again as he snatches his foot back; then he stands in the middle of the hard patch, twelve years old, not daring to put the foot down. Everyone else is within reach of the rocks. Tamsa has one thumper left, and a bad angle. Already the sand to the west is hissing, and a smell of hot flint and cinnamon rolls over you.
fr C’est le plus jeune de la troupe qui marche dessus. Le sol retentit comme une porte qu’on cogne, puis une seconde fois quand il retire le pied ; et il reste là, douze ans, au milieu de la plaque dure, une jambe en l’air. Tous les autres touchent presque aux rochers. Tamsa n’a plus qu’un marteleur, et l’angle est mauvais. Déjà le sable siffle à l’ouest, et une odeur de silex chaud et de cannelle roule sur vous.
choice Run out, stamping, to draw it off | Courir à grand bruit pour l’attirer
check survival 5
then fremen+20 +tamsa-trust
en You march as on parade, then dive for a boulder. The wind of its passing takes the skin off your neck.
fr Vous marchez comme à la parade, puis plongez sur un rocher. Le vent de son passage vous pèle la nuque.
else go:devoured
en It works perfectly. You see the boy reach the rocks.
fr La ruse réussit à merveille. Vous voyez l’enfant atteindre les rochers.
choice Hurl your flask far out on the drum | Lancer votre gourde au loin
needs water>=3
then water-2 fremen+10
en It bounces five times, booming. The worm turns. They are more shaken by the water than by the boy.
fr Elle rebondit cinq fois, à grand fracas. Le ver oblique. Le sacrifice de l’eau les frappe plus que le reste.
choice Keep still and let Tamsa work | Se figer, laisser faire Tamsa
then survival+1
en She throws the thumper like a javelin. “You did nothing,” she says afterwards. “Few strangers can.”
fr Elle lance le marteleur comme un javelot. « Tu n’as rien fait, dit-elle ensuite. Peu d’étrangers en sont capables. »

scene tent crossing dunes tamsa
thirst 3
favour tamsa-trust
look dusk left
prop tent -30 308
prop moon 100 120
title A Tall Story | Une histoire à dormir debout
en You wait out the last of the light in a tent the size of a coffin for two. Tamsa cannot sleep either. “They say that on your world it falls out of the sky,” she says at last. “On anyone. On criminals.” You say that it does. “And who gathers it?” You say that nobody does; that people go indoors until it stops. There is a long silence. “My daughter died of a torn sleeve,” she says. “Tell me what it sounds like.”
fr Vous attendez la fin du jour sous une tente grande comme un cercueil à deux places. Tamsa ne dort pas non plus. « On raconte que chez toi elle tombe du ciel, dit-elle enfin. Sur n’importe qui. Sur les criminels. » Vous en convenez. « Et qui la ramasse ? » Personne ; les gens rentrent chez eux en attendant que cela cesse. Le silence dure longtemps. « Ma fille est morte d’une manche déchirée, dit-elle. Dis-moi le bruit que ça fait. »
choice Drum it on the canvas with your nails | Le pianoter sur la toile
then fremen+10 +tamsa-trust
en First drops, downpour, the gutter afterwards. She asks for the gutter again.
fr Les premières gouttes, l’averse, puis la gouttière. Elle redemande la gouttière.
choice Promise that the Duke will bring rain | Promettre que le Duc fera pleuvoir
then atreides+5 fremen-5 diplomacy+1
en “We have a cave where we keep promises,” she says. “They last well here.” You will not try that again.
fr « Nous avons une grotte pour les promesses, dit-elle. Elles se gardent bien, ici. » On ne vous y reprendra plus.
choice Ask how the sleeve tore | Demander comment la manche a cédé
then survival+1 combat+1
en Running from a patrol. She shows you the seam to check, and then where to put the knife.
fr En fuyant une patrouille. Elle vous montre la couture à surveiller, puis l’endroit où planter le couteau.

scene threshold threshold sietch idrass
title Kharif | Kharif
en Three seals, a stair, and then the smell: nine hundred people, coffee, hot plastic, home. Sietch Kharif goes up into the dark in galleries, like the inside of a shell. The naib, Idrass, hears your warning while mending a sandal. “So the Harkonnen cannot find us,” he says, “and to tell us so, you have found us.” He bites the thread. “You will stay until I know what you are. A guest brings something. What have you brought?”
fr Trois sas, un escalier, puis l’odeur : neuf cents personnes, le café, le plastique chaud, un foyer. Le sietch Kharif monte dans le noir en galeries, comme un coquillage. Le naib, Idrass, vous écoute en réparant une sandale. « Ainsi, les Harkonnen ne savent pas nous trouver ; et pour nous le dire, tu nous as trouvés. » Il mord le fil. « Tu resteras jusqu’à ce que je sache ce que tu es. Un hôte apporte quelque chose. Qu’apportes-tu ? »
recall tamsa-trust
en Tamsa has sat down, as if by chance, on your side.
fr Tamsa s’est mise, comme par hasard, de votre côté.
choice Two hands, for any work | Deux mains, pour n’importe quoi
then water+4 fremen+5
en “The latrine filters,” says Idrass. It is, you later learn, a position of trust.
fr « Les filtres des latrines », dit Idrass. C’est, vous l’apprendrez, un poste de confiance.
choice The friendship of the Duke | L’amitié du Duc
check diplomacy 7
then water+4 fremen+10 atreides+10
en You say what the Duke wants from them before what he offers. Idrass puts the sandal down.
fr Vous dites ce que le Duc attend d’eux avant de dire ce qu’il offre. Idrass pose la sandale.
else water+3 fremen-5
en “How much does it hold?” he asks. The galleries enjoy that for days.
fr « Et ça contient combien ? » demande-t-il. Les galeries en riront plusieurs jours.
choice Spice, gathered by your own hand | De l’épice, récoltée de vos mains
needs spice>=2
then spice-2 water+4 fremen+15
en They have tons of it. But he smells how fresh it is, and knows how near you stood.
fr Ils en ont des tonnes. Mais il sent comme elle est fraîche, et sait à quelle distance vous étiez.
choice The price on your head | Le prix de votre tête
needs harkonnen<=-65
then water+4 fremen+15
en He asks how much, and is put out: it is more than they offer for him. You are given the good mat.
fr Il demande combien, et se vexe : c’est plus qu’on n’offre pour la sienne. On vous donne la bonne natte.

scene basin sietch cistern bahira
weight 7
title Twelve Generations | Douze générations
en Old Bahira, who keeps the water, takes you down two hundred steps and tells you to hold your breath. The lamp goes out across a black floor, and the floor trembles. It is a lake. Nobody drinks from it; it is for the day when there will be enough to change the world, in three hundred years or so. “My mother is in there,” she says, “and everyone who ever annoyed me. You count wells. Tell me what you see.”
fr La vieille Bahira, gardienne de l’eau, vous fait descendre deux cents marches et vous prie de retenir votre souffle. La lueur de la lampe s’étend sur un dallage noir, et le dallage frémit. C’est un lac. Personne n’y boit ; il attend le jour où il y aura de quoi changer le monde, dans trois siècles environ. « Ma mère est là-dedans, dit-elle, et tous ceux qui m’ont agacée. Toi qui comptes les puits, dis-moi ce que tu vois. »
recall rings
en She is wearing the rings that you carried. He was her son.
fr Elle porte les anneaux que vous avez rapportés. C’était son fils.
choice Point out where you would attack it | Montrer par où vous l’attaqueriez
check knowledge 6
then fremen+5 +sluice
en The inlet from the windtrap. She nods, and shows you a stone that turns, and sends it all into the sand.
fr Par le canal du piège à vent. Elle acquiesce, et vous montre une pierre qui pivote et le détourne vers le sable.
else knowledge+1
en You say the stairs. “So does everyone,” she says, and explains the rest of the plumbing, but not all.
fr Par l’escalier, dites-vous. « Comme tout le monde. » Elle vous explique la tuyauterie, mais pas toute.
choice Pour in a measure of your own | Y verser une mesure de votre eau
needs water>=2
then water-1 fremen+10
en The gauge moves by a hair. She writes it down. You now own a share of the year three hundred.
fr La jauge bouge d’un cheveu. Elle en prend note. Vous voilà actionnaire de l’an trois cent.
choice Ask to hear about her son | Lui demander de parler de son fils
needs rings
then fremen+15 +sluice
en She talks until the lamp fails. Then she shows you the turning stone that he was to have inherited.
fr Elle parle jusqu’à ce que la lampe baisse. Puis elle vous montre la pierre pivotante dont il devait hériter.

scene windtrap sietch pass
favour knowledge>=7
look mirror right dust
prop vanes 0 338
title The Flat Note | La fausse note
en The great windtrap of Kharif sings as it works, and for a month it has been singing flat. The yield is down by a twentieth. The elders blame a marriage of which they disapproved. You are taken up to see it at night, a stone throat eighty feet deep, lined with vanes as thin as fish scales, and you think that you can hear where the trouble is. It is a long way in, and the only person thin enough is you.
fr Le grand piège à vent de Kharif chante en travaillant, et depuis un mois il chante faux. Le rendement a baissé d’un vingtième. Les anciens accusent un mariage qu’ils désapprouvaient. On vous y mène de nuit : une gorge de pierre de vingt-cinq mètres, tapissée de lamelles fines comme des écailles, et vous croyez entendre d’où vient le mal. C’est très loin à l’intérieur, et personne ici n’a autant maigri que vous ces derniers jours.
choice Go in head first | S’y glisser la tête la première
check survival 6
then fremen+10 water+2 +sluice
en An owl’s nest. On the way out you pass a turning stone that can shut off the cistern. The couple send you a cake.
fr Un nid de chouette. Au retour, vous frôlez une pierre pivotante qui isole la citerne. Les mariés vous envoient un gâteau.
else fremen+5 water-1
en You stick, and for an hour the trap sings a note that nobody has heard before. They like you for it.
fr Vous restez en travers, et le piège donne pendant une heure une note inédite. On vous en aime un peu mieux.
choice Calculate which vane it is | Calculer quelle lamelle est en cause
check knowledge 7
then fremen+15 knowledge+1
en “Third row, ninth from the left.” A child with a pole confirms it. People start bringing you their teeth to look at.
fr « Troisième rang, neuvième à gauche. » Un enfant vérifie à la perche. On vient dès lors vous consulter pour les dents.
else fremen-5
en They take out a perfectly good vane. The marriage is blamed more than ever.
fr On démonte une lamelle en parfait état. Le mariage est plus accusé que jamais.

scene reckoning sietch cistern bahira
if robbed
weight 12
look night
title Her Own Stitches | Ses propres points
en Bahira, the keeper of the water, stops you on the cistern stair and runs her thumb along your shoulder. “Herringbone, doubled back,” she says. “I was cross with him that day, and I pulled it too tight. He went north a year ago.” She does not let go of the seam. Below you the lake ticks in the dark. “The living drink; I have no quarrel with that. But you have been here six days, wearing my son, and you have said nothing.”
fr Bahira, la gardienne de l’eau, vous arrête dans l’escalier de la citerne et passe le pouce sur votre épaule. « Point d’épine, redoublé. J’étais fâchée contre lui ce jour-là, j’ai trop serré. Il est parti vers le nord il y a un an. » Elle ne lâche pas la couture. En bas, le lac s’égoutte dans le noir. « Les vivants boivent, je n’ai rien contre. Mais voilà six jours que tu es ici, avec mon fils sur le dos, et tu n’as rien dit. »
choice Tell her where he sits, and repay | Dire où il repose, et rendre l’eau
needs water>=4
then water-3 fremen+15 -robbed
en You tell her about the name on the rock. She asks how he spelled it, and laughs, and has to sit down.
fr Vous lui parlez du nom gravé. Elle demande comment il l’a écrit, se met à rire, et doit s’asseoir.
choice Say that you bought it in town | Prétendre l’avoir acheté en ville
check diplomacy 8
then harkonnen+5
en She lets go. From now on she will ask every pedlar, for the rest of her life.
fr Elle lâche prise. Désormais elle interrogera tous les colporteurs, jusqu’à la fin de ses jours.
else fremen-15
en “With the sand of the cleft still in it,” she says. By supper, nobody has room on their mat.
fr « Avec le sable de la faille encore dedans », dit-elle. Au souper, il n’y a plus de place sur aucune natte.

scene school sietch sietch
look dawn left
prop children 0 345
title The Infants’ Class | La petite classe
en Since you know nothing, you are put with the five-year-olds. They are kind about it. You learn the eleven sorts of sand, the hand signs for “worm”, “patrol” and “your nose plug is out”, and how to kill a man from underneath. In the last hour each pupil has to teach the others something. A boy demonstrates a scorpion. Then twenty pairs of blue eyes turn to you, and the teacher folds her arms at the back.
fr Comme vous ne savez rien, on vous met avec les enfants de cinq ans. Ils se montrent indulgents. Vous apprenez les onze espèces de sable, les signes de la main pour « ver », « patrouille » et « ton filtre dépasse », ainsi que la manière de tuer un homme par en dessous. La dernière heure, chaque élève doit enseigner quelque chose aux autres. Un garçon présente un scorpion. Puis vingt paires d’yeux bleus se tournent vers vous, et la maîtresse, au fond, croise les bras.
choice Teach them to swim | Leur apprendre à nager
then fremen+10 diplomacy+1
en Twenty children do the breaststroke on a stone floor. “For later,” says the teacher, and adds it to the syllabus.
fr Vingt enfants font la brasse sur la pierre. « Pour plus tard », dit la maîtresse, qui l’inscrit au programme.
choice Teach them how Atreides salute | Leur montrer le vrai salut Atréides
then fremen+5 atreides+5 knowledge+1
en By evening the whole sietch can tell a real Atreides from a man in his coat.
fr Le soir, tout le sietch sait distinguer un Atréides d’un homme qui porte sa vareuse.
choice Ask to go over “underneath” again | Redemander le coup par en dessous
then combat+2
en A little girl takes you through it patiently, with a spoon.
fr Une petite fille vous le réexplique patiemment, à la cuiller.

scene duel sietch sietch idrass
favour fremen<=15
look ember mirror
prop duel -35 342
title The Circle | Le cercle
en Harun lost two brothers to men from the sky, and does not see why the colour of the coat should matter. At the evening meal he sets his bowl down on yours. The mats are rolled back at once. “He has the right,” Idrass tells you. “It goes to first blood, unless someone is clumsy, and Harun means to be clumsy.” The young man is already stripped to the waist. His knife is the colour of milk, and he is trembling with grief.
fr Harun a perdu deux frères par la faute de gens venus du ciel, et ne voit pas ce que change la couleur de l’habit. Au repas du soir, il pose son bol sur le vôtre. Aussitôt on roule les nattes. « C’est son droit, vous dit Idrass. On s’arrête au premier sang, sauf maladresse, et Harun a l’intention d’être maladroit. » Le jeune homme est déjà torse nu. Sa lame a la couleur du lait, et il tremble de chagrin.
choice Fight him | Se battre
check combat 6
then fremen+15 combat+1 +crysknife
en You nick his arm and stop. Next morning his younger brother’s knife is lying on your mat.
fr Vous lui entaillez le bras, et rompez. Le lendemain, le krys de son cadet est posé sur votre natte.
else go:milk-blade
en You slow the blade at the last instant, as you were taught at home.
fr Au dernier instant, vous retenez la lame, comme on vous l’a appris chez vous.
choice Ask for his brothers’ names | Lui demander le nom de ses frères
check diplomacy 7
then fremen+15 diplomacy+1
en You write them in the Duke’s register, under debts. He stares at the page, and takes back his bowl.
fr Vous les inscrivez au registre du Duc, chapitre des dettes. Il fixe la page, et reprend son bol.
else fremen-5 water-2
en He will not have them in your mouth. Idrass buys off the quarrel with your ration.
fr Il ne veut pas de leurs noms dans votre bouche. Idrass éteint la querelle avec votre ration.
choice Cut your own palm: first blood | Vous entailler la paume : premier sang
then water-1 fremen+5
en The elders argue for three hours and find that it is legal. Harun is disgusted, and alive.
fr Les anciens délibèrent trois heures et concluent que c’est régulier. Harun est écœuré, et vivant.

scene planting sietch garden bahira
favour seeds
look dawn left
title The Secret | Le secret
en They wake you before dawn and lead you, blindfolded, to the thing that they would really kill for. It is grass. It grows on the back of one dune, in rows, each tuft with its own little dew trap, and people are going along on their knees, turning the traps to the wind. “Eleven years,” says old Bahira, who keeps the water. “The dune has stopped walking. But the roots are too short, and every great storm takes a third.” There is a bird somewhere.
fr On vous réveille avant l’aube pour vous conduire, les yeux bandés, devant la chose pour laquelle on tuerait vraiment. C’est de l’herbe. Elle pousse en rangs au revers d’une seule dune, chaque touffe pourvue de son petit piège à rosée, et des gens vont à genoux de l’une à l’autre pour les tourner au vent. « Onze ans, dit la vieille Bahira, gardienne de l’eau. La dune a cessé de marcher. Mais les racines sont trop courtes, et chaque tempête en emporte le tiers. » Il y a un oiseau quelque part.
choice Give her the station’s seeds | Lui offrir les graines de la station
needs seeds
then fremen+25
en She reads the label twice: roots to nine metres. Then she goes a little way off and stands with her back to you.
fr Elle relit l’étiquette : racines de neuf mètres. Puis elle s’éloigne de quelques pas et reste là, le dos tourné.
choice Kneel and take a row | S’agenouiller et prendre un rang
then fremen+10 +seeds
en Four hundred tufts. At the end of the row she pays you in seed, in an old pill tin.
fr Quatre cents touffes. Au bout du rang, elle vous paie en semence, dans une vieille boîte à pilules.
choice Note it all down for the Duke | Tout noter pour le Duc
then atreides+10 knowledge+1 fremen-5
en Now you know what they want, which no governor ever has. She watches the pencil move.
fr Vous savez maintenant ce qu’ils veulent ; aucun gouverneur ne l’a jamais su. Elle regarde courir le crayon.

scene coffee sietch sietch idrass
favour diplomacy>=7
look lamp right
prop coffee -40 342
title The Third Cup | La troisième tasse
en Idrass makes the coffee himself, and takes an hour about it. The first cup is for the guest and the second for the host. The third is for the question. “I have outlived four governors,” he says, pouring it. “Each sent someone young, with an honest face, who meant every word. I do not ask whether your Duke is good. I ask what he will do in the year when the spice falls short and the Emperor writes him a letter.”
fr Idrass fait le café lui-même, et y met une heure. La première tasse est pour l’invité, la deuxième pour l’hôte. La troisième est pour la question. « J’ai usé quatre gouverneurs, dit-il en la versant. Chacun m’a envoyé quelqu’un de jeune, à la figure honnête, qui pensait tout ce qu’il disait. Je ne te demande pas si ton Duc est bon. Je te demande ce qu’il fera l’année où l’épice manquera et où l’Empereur lui écrira une lettre. »
choice “I don’t know.” | « Je n’en sais rien. »
then fremen+10 diplomacy+1
en He pours a fourth cup. Tamsa tells you later that nobody knew there was a fourth.
fr Il verse une quatrième tasse. Tamsa vous dira que personne n’en soupçonnait l’existence.
choice Draft terms that would bind him | Rédiger un pacte qui le lierait
check diplomacy 7
then fremen+10 atreides+10
en No flights south of the pass, and hostages both ways. He objects to a comma, which means that he is interested.
fr Aucun vol au sud du défilé, des otages de part et d’autre. Il conteste une virgule : c’est qu’il est intéressé.
else fremen-5 diplomacy+1
en He finds three ways for a duke to wriggle out, and shows you them, as one craftsman to another.
fr Il y trouve trois échappatoires pour un duc, et vous les montre, en homme de l’art.

scene peel sietch sietch tamsa
if harkonnen>=-35
weight 14
look night left
prop bats -30 200
title A Smell of Oranges | Une odeur d’orange
en Kharif has ears in the city, and the evening bat has brought a list. Tamsa reads it out at supper, in the voice that she keeps for weather: the persons of whom Factor Vorsk speaks well. There are two usurers, a hangman and you. Nobody stops eating, but the space on either side of you grows by the width of a knife arm. “It may be a mistake,” says Tamsa. “I should like it to be. Is there another surveyor?”
fr Kharif a des oreilles en ville, et la chauve-souris du soir apporte une liste. Tamsa la lit au souper, de la voix qu’elle réserve au temps qu’il fera : ce sont les gens dont l’intendant Vorsk dit du bien. Il y a deux usuriers, un bourreau, et vous. Personne ne cesse de manger, mais la place s’élargit à vos côtés, de la longueur d’un bras armé. « C’est peut-être une erreur, dit Tamsa. J’aimerais bien. Vous êtes plusieurs, aux puits ? »
choice Send him an insult, signed | Lui envoyer une injure, signée
then harkonnen-40 fremen+10
en The whole sietch helps with the wording. It takes two bats to carry it.
fr Tout le sietch aide à la rédaction. Il faut deux chauves-souris pour la porter.
choice Argue that his trust is a weapon | Plaider que sa confiance est une arme
check diplomacy 6
then fremen+5 diplomacy+1
en “A knife with two points,” says Tamsa. “Hold it carefully.” The mats creep back.
fr « Un couteau à deux pointes, dit Tamsa. Tiens-le bien. » Les nattes se rapprochent.
else fremen-15
en The hangman, it appears, says the same. From now on a child follows you everywhere, taking notes.
fr Le bourreau, paraît-il, dit la même chose. Un enfant vous suit désormais partout, en prenant des notes.

scene spice-dream sietch cistern
favour spice>=1
look dream haze spice mirror
title What the Bowl Showed | Au fond du bol
en On the night of the small moon a bowl goes round, and nobody tells you to sip. The cave turns inside out like a glove. You are a drop, hanging from the roof among nine hundred others; you are the old woman next to you, and your knees hurt. Then the time comes loose. You see green coats on a stair that they have not yet climbed. You see a brass insect, sitting on your heart and calling. You can follow only one.
fr La nuit de la petite lune, un bol circule, et personne ne vous dit d’y tremper seulement les lèvres. La caverne se retourne comme un gant. Vous êtes une goutte, pendue à la voûte parmi neuf cents autres ; vous êtes votre vieille voisine, et vous avez mal aux genoux. Puis le temps se décroche. Voici des vareuses vertes dans un escalier qu’elles n’ont pas encore gravi. Voici un insecte de cuivre, posé sur votre cœur, qui appelle. On ne peut suivre qu’une vision.
choice Follow the green coats | Suivre les vareuses
then combat+1 +password
en “Low tide,” one whispers, and a door opens. You wake with the words in your mouth.
fr « Marée basse », chuchote l’une, et une porte s’ouvre. Vous vous éveillez ces mots à la bouche.
choice Follow the insect | Suivre l’insecte
then knowledge+1 +doubt
en It has a needle for a tongue, and it speaks with Aubin’s voice.
fr Il a pour langue une aiguille, et parle avec la voix d’Aubin.
choice Stay among the nine hundred | Rester parmi les neuf cents
then fremen+10
en In the morning, strangers ask after your mother by her pet name.
fr Au matin, des inconnus vous demandent des nouvelles de votre mère, par son petit nom.

scene rider trial worm tamsa
look dawn right
prop thumper -30 336
title The Hooks | Les hameçons
en “Nobody expects it of you,” says Tamsa, handing you two hooked poles. Half the sietch has happened to come out for the air. The thumper knocks; the dunes to the south begin to travel. Then it surfaces, and goes on surfacing, a wall of grey shields sliding past with a noise like a harbour in a gale. All that you need do is to run alongside, set a hook under the edge of a ring, and not let go when the world rolls over.
fr « Personne ne te le demande », dit Tamsa en vous tendant deux perches à crochet. La moitié du sietch est sortie prendre l’air, par hasard. Le marteleur cogne ; au sud, les dunes se mettent en route. Puis il émerge, et n’en finit pas d’émerger, muraille de boucliers gris qui défile avec un bruit de port dans la tempête. Il suffit de courir à côté, de glisser un crochet sous le bord d’un anneau, et de ne pas lâcher quand le monde basculera.
choice Set the first hook yourself | Planter le premier crochet
check survival 8
then fremen+20 +rider +crysknife
en You are hoisted into the morning, sixty feet up, howling. That night they give you a knife, and a rude nickname.
fr Vous montez dans le matin, à vingt mètres, en hurlant. Le soir, on vous donne un krys et un sobriquet malsonnant.
else water-2 fremen+5
en The hook skids. They dig you out of a dune, and agree that you fell in the right direction.
fr Le crochet ripe. On vous déterre d’une dune, et l’on convient que vous avez chu du bon côté.
choice Go up behind Tamsa, on her rope | Monter derrière Tamsa, à sa corde
needs tamsa-trust
then fremen+10 +rider
en To share a rope is to share a fall. She has never offered it before, and does not discuss it.
fr Partager la corde, c’est partager la chute. Elle ne l’avait jamais proposé, et n’entend pas en parler.
choice Hand back the hooks | Rendre les crochets
then knowledge+1 fremen-5
en Nobody reproaches you. You watch closely, and walk home by yourself.
fr Nul ne vous fait de reproche. Vous observez bien, et rentrez à pied, sans compagnie.

scene ticking beacon sietch
look night mirror
prop compass 0 345
prop bats 10 190
title Every Eleventh Second | Toutes les onze secondes
en The sietch keeps bats to carry messages, and the bats will not stay in a room with you. Tonight you see why. Every eleventh second they all flinch together. You take Aubin’s compass to the far end of a gallery and prise off the back, and there, where a kind old man might have had a motto engraved, is a Harkonnen transmitter the size of a lentil. Rock muffles it; so far they can know only the district. The moons meet in six days.
fr Le sietch élève des chauves-souris messagères, et elles refusent de rester dans la même salle que vous. Ce soir, vous comprenez. Toutes les onze secondes, elles tressaillent ensemble. Vous emportez la boussole d’Aubin au fond d’une galerie, vous en forcez le boîtier ; et là, où un vieil homme affectueux aurait fait graver une devise, se trouve un émetteur harkonnen gros comme une lentille. Le roc l’étouffe : ils ne connaissent encore que la région. Les lunes se croisent dans six jours.
recall doubt
en You had suspected it, and kept it wrapped in foil. They know less than they think.
fr Vous vous en doutiez, et la gardiez sous une feuille d’étain. Ils en savent moins qu’ils ne croient.
choice Take it straight to Idrass | La porter aussitôt à Idrass
then fremen+5 atreides-5
en He listens to it for a long time, like a man with a seashell. Then he has the council woken.
fr Il l’écoute longuement, comme on écoute un coquillage. Puis il fait réveiller le conseil.
choice Propose to plant it in an empty basin | Proposer d’en faire un leurre
needs doubt
then fremen+5 +decoy
en By dawn the transmitter is calling from a dead-end basin ten miles off. Idrass almost smiles, and summons the council.
fr À l’aube, l’émetteur appelle du fond d’un cirque sans issue, à quatre lieues. Idrass sourit presque, et convoque le conseil.
choice Crush it and tell nobody | L’écraser et n’en rien dire
then atreides+10 +hidden
en You bury the pieces. Nobody can say now that an Atreides led them here. For the first time, the bats let you stay.
fr Vous enterrez les débris. Nul ne dira qu’un Atréides les a guidés. Pour la première fois, les chauves-souris vous tolèrent.
